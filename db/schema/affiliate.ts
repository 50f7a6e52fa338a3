import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";

export const affiliateCodes = sqliteTable(
  "affiliate_codes",
  {
    code: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    /** The name that the member gave it. Their main code is the latest chosen with no campaign. */
    campaign: text(),
    chosenAtMs: integer().notNull().default(0),
  },
  (table) => [index("affiliate_codes_by_user").on(table.userId)],
);

/** One row per code, UTC day and visitor. The visitor's hash is keyed and changes every day. */
export const affiliateClicks = sqliteTable(
  "affiliate_clicks",
  {
    code: text()
      .notNull()
      .references(() => affiliateCodes.code),
    dayMs: integer().notNull(),
    visitorHash: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.dayMs, table.visitorHash] }),
    index("affiliate_clicks_by_day").on(table.dayMs),
  ],
);

export const affiliateConversions = sqliteTable(
  "affiliate_conversions",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    conversionType: text({ enum: ["signup"] }).notNull(),
    conversionValueCents: integer().notNull(),
    code: text()
      .notNull()
      .references(() => affiliateCodes.code),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.conversionType] }),
    index("affiliate_conversions_by_code").on(table.code, table.createdAtMs),
    index("affiliate_conversions_by_time").on(table.createdAtMs),
  ],
);
