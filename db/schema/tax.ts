import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";

/** The last column of the last form 2086 that a member filed. */
export const filedTaxForms = sqliteTable("filed_tax_forms", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  day: text().notNull(),
  line212: text().notNull(),
  line213: text().notNull(),
  line216: text().notNull(),
  line220: text().notNull(),
  line221: text().notNull(),
  line222: text().notNull(),
});
