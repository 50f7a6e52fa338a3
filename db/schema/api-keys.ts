import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { API_SCOPES } from "~/domain/accounts/api-scopes";
import { users } from "./accounts";

export const apiKeys = sqliteTable(
  "api_keys",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    hash: text().notNull().unique(),
    /** The last characters of the key, by which its owner recognises it. */
    ending: text().notNull(),
    scope: text({ enum: API_SCOPES }).notNull(),
    createdAtMs: integer().notNull(),
    lastUsedAtMs: integer(),
  },
  (table) => [index("api_keys_by_user").on(table.userId)],
);

/** One row for each member who has called the API. */
export const apiUsage = sqliteTable("api_usage", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  minuteStartMs: integer().notNull(),
  minuteCalls: integer().notNull(),
  dayStartMs: integer().notNull(),
  dayCalls: integer().notNull(),
});
