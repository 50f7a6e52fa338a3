import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { UsageFeature } from "~/domain/analytics/features";
import type { Measurements } from "~/domain/database/measurements";

// Counts alone: nothing here names a member, so erasing an account changes no row.

/** What is too dear to compute for each page, and when it was last taken. */
export const measurements = sqliteTable("measurements", {
  name: text().$type<keyof Measurements>().primaryKey(),
  value: text({ mode: "json" }).notNull(),
  atMs: integer().notNull(),
});

/** The last time that each rule deleted something. */
export const retentionRuns = sqliteTable("retention_runs", {
  rule: text().primaryKey(),
  deletedRows: integer().notNull(),
  atMs: integer().notNull(),
});

/** How far the accounts created on each UTC day have come. */
export const funnelDays = sqliteTable("funnel_days", {
  dayMs: integer().primaryKey(),
  signedUp: integer().notNull(),
  confirmed: integer().notNull(),
  started: integer().notNull(),
  paid: integer().notNull(),
});

export const featureMonths = sqliteTable(
  "feature_months",
  {
    month: text().notNull(),
    feature: text().$type<UsageFeature>().notNull(),
    /** Those who had something in it at the month's last count. */
    members: integer().notNull(),
    /** Those who used it during the month. Null for a feature whose rows carry no date. */
    active: integer(),
  },
  (table) => [primaryKey({ columns: [table.month, table.feature] })],
);
