import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";

/** The last month whose report a member was told of. */
export const reportNotices = sqliteTable("report_notices", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  month: text().notNull(),
});

/** What remains of alert firings once their log is purged. */
export const alertTallies = sqliteTable(
  "alert_tallies",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    month: text().notNull(),
    subject: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.month, table.subject] })],
);
