import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { CURRENCIES } from "~/domain/accounts/preferences";
import { users } from "./accounts";

export const userPortfolios = sqliteTable(
  "user_portfolios",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    isDefault: integer({ mode: "boolean" }).notNull(),
    currency: text({ enum: CURRENCIES }).notNull(),
  },
  (table) => [
    index("user_portfolios_by_user").on(table.userId),
    uniqueIndex("user_portfolios_one_default").on(table.userId).where(sql`is_default`),
  ],
);
