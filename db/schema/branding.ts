import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { LOGO_FORMATS } from "~/domain/branding";
import { users } from "./accounts";

export const brandings = sqliteTable("brandings", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  name: text().notNull(),
  colour: text().notNull(),
  version: text().notNull(),
  logoFormat: text({ enum: LOGO_FORMATS }),
  /** Last, so that the session's query reads the other columns without loading it. */
  logoBase64: text(),
});
