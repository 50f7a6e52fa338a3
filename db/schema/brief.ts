import { isNotNull } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";

/** The row outlives an unsubscription, so that subscribing again brings no second mail that day. */
export const briefSubscriptions = sqliteTable(
  "brief_subscriptions",
  {
    userId: text()
      .primaryKey()
      .references(() => users.id),
    /** From 0 to 23, on the member's clock. */
    hour: integer().notNull(),
    /** Null once unsubscribed. */
    dueAtMs: integer(),
    /** The member's day of the last mail, as `2025-07-14`. */
    lastDay: text().notNull().default(""),
  },
  (table) => [index("brief_subscriptions_due").on(table.dueAtMs).where(isNotNull(table.dueAtMs))],
);
