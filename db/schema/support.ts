import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ANNOUNCEMENT_STATUSES } from "~/domain/support/announcements";
import { REQUEST_STATUSES } from "~/domain/support/requests";
import { users } from "./accounts";

export const supportTickets = sqliteTable(
  "support_tickets",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    subject: text().notNull(),
    status: text({ enum: REQUEST_STATUSES }).notNull(),
    /** From the member's plan when they last wrote. */
    isPriority: integer({ mode: "boolean" }).notNull(),
    /** When it took this status. Writing again does not lose a member their place in the queue. */
    sinceMs: integer().notNull(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("support_tickets_by_user").on(table.userId, table.sinceMs),
    index("support_tickets_by_status").on(table.status, table.sinceMs),
  ],
);

export const supportMessages = sqliteTable(
  "support_messages",
  {
    id: text().primaryKey(),
    ticketId: text()
      .notNull()
      .references(() => supportTickets.id),
    isFromStaff: integer({ mode: "boolean" }).notNull(),
    body: text().notNull(),
    createdAtMs: integer().notNull(),
  },
  (table) => [index("support_messages_by_ticket").on(table.ticketId, table.createdAtMs)],
);

export const announcements = sqliteTable(
  "announcements",
  {
    id: text().primaryKey(),
    title: text().notNull(),
    body: text().notNull(),
    status: text({ enum: ANNOUNCEMENT_STATUSES }).notNull(),
    createdAtMs: integer().notNull(),
  },
  (table) => [index("announcements_by_status").on(table.status, table.createdAtMs)],
);
