import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** The page and time of the request are the proof of consent that French law asks for. */
export const newsletterSubscribers = sqliteTable("newsletter_subscribers", {
  id: text().primaryKey(),
  email: text().notNull().unique(),
  source: text().notNull(),
  subscribedAtMs: integer().notNull(),
});

export const contactMessages = sqliteTable(
  "contact_messages",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    name: text().notNull(),
    email: text().notNull(),
    subject: text(),
    message: text().notNull(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("contact_messages_by_time").on(table.createdAtMs),
    index("contact_messages_by_email").on(table.email),
  ],
);
