import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { MarketStudy, Report, Summary } from "~/domain/backtests/report";
import { BACKTEST_FAILURES, BACKTEST_STATUSES, type BacktestSpec } from "~/domain/backtests/spec";
import { users } from "./accounts";
import { bytes } from "./markets";

export const backtests = sqliteTable(
  "backtests",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    isSimulated: integer({ mode: "boolean" }).notNull(),
    status: text({ enum: BACKTEST_STATUSES }).notNull(),
    failure: text({ enum: BACKTEST_FAILURES }),
    marketsDone: integer().notNull().default(0),
    /** At the current market. */
    attempts: integer().notNull().default(0),
    /** When the sweep takes it for lost. Null once it has ended. */
    dueAtMs: integer(),
    createdAtMs: integer().notNull(),
    spec: text({ mode: "json" }).$type<BacktestSpec>().notNull(),
    summary: text({ mode: "json" }).$type<Summary>(),
    report: text({ mode: "json" }).$type<Report>(),
  },
  (table) => [
    index("backtests_by_user").on(table.userId, table.createdAtMs),
    index("backtests_due").on(table.dueAtMs).where(isNotNull(table.dueAtMs)),
  ],
);

export const backtestMarkets = sqliteTable(
  "backtest_markets",
  {
    backtestId: text()
      .notNull()
      .references(() => backtests.id),
    /** Its place in the run's `symbols`. */
    rank: integer().notNull(),
    study: text({ mode: "json" }).$type<MarketStudy>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.backtestId, table.rank] })],
);

/** The sum of the markets played so far, kept only while others remain. */
export const backtestCurves = sqliteTable("backtest_curves", {
  backtestId: text()
    .primaryKey()
    .references(() => backtests.id),
  bytes: bytes().notNull(),
});
