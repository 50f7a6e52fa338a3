import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { STOP_CAUSES } from "~/domain/newsletter/campaign";
import { REQUEST_STATUSES } from "~/domain/support/requests";

/** The page and time of the request are the proof of consent that French law asks for. */
export const newsletterSubscribers = sqliteTable("newsletter_subscribers", {
  id: text().primaryKey(),
  email: text().notNull().unique(),
  source: text().notNull(),
  subscribedAtMs: integer().notNull(),
  /** Once set, the newsletter writes no more to this address. */
  stopCause: text({ enum: STOP_CAUSES }),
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
    status: text({ enum: REQUEST_STATUSES }).notNull().default("open"),
  },
  (table) => [
    index("contact_messages_by_time").on(table.createdAtMs),
    index("contact_messages_by_email").on(table.email),
    index("contact_messages_by_status").on(table.status, table.createdAtMs),
  ],
);

export const contactReplies = sqliteTable(
  "contact_replies",
  {
    id: text().primaryKey(),
    messageId: integer()
      .notNull()
      .references(() => contactMessages.id),
    body: text().notNull(),
    createdAtMs: integer().notNull(),
  },
  (table) => [index("contact_replies_by_message").on(table.messageId, table.createdAtMs)],
);
