import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { DIRECTIONS, PATTERN_KINDS, type PatternName } from "~/domain/patterns/catalogue";
import type { Report } from "~/domain/patterns/evidence/report";
import { bytes, markets } from "./markets";

/** The patterns of each series' last candles, written in the same batch as those candles. */
export const recentPatterns = sqliteTable(
  "recent_patterns",
  {
    /** Only ever rises, and a pattern keeps its own: `id > ?` reads what is newly confirmed. */
    id: integer().primaryKey({ autoIncrement: true }),
    symbol: text()
      .notNull()
      .references(() => markets.symbol),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    /** The open of the confirming candle. */
    timeMs: integer().notNull(),
    /** Its close. */
    confirmedAtMs: integer().notNull(),
    pattern: text().$type<PatternName>().notNull(),
    kind: text({ enum: PATTERN_KINDS }).notNull(),
    direction: text({ enum: DIRECTIONS }).notNull(),
  },
  (table) => [
    uniqueIndex("recent_patterns_once").on(
      table.symbol,
      table.timeframe,
      table.timeMs,
      table.pattern,
    ),
    index("recent_patterns_by_kind").on(table.kind, table.confirmedAtMs),
    index("recent_patterns_by_timeframe").on(table.kind, table.timeframe, table.confirmedAtMs),
  ],
);

/** What each series brings to the evidence. */
export const patternSummaries = sqliteTable(
  "pattern_summaries",
  {
    id: integer().primaryKey(),
    symbol: text()
      .notNull()
      .references(() => markets.symbol),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    /** When to summarise it again; null while it has no new candle. */
    dueAtMs: integer(),
    /** All three are null until it is first summarised. */
    fromMs: integer(),
    toMs: integer(),
    sums: bytes(),
  },
  (table) => [
    uniqueIndex("pattern_summaries_by_series").on(table.symbol, table.timeframe),
    index("pattern_summaries_by_due").on(table.dueAtMs),
  ],
);

/** One row, so that a page pays for one. */
export const patternEvidence = sqliteTable(
  "pattern_evidence",
  {
    id: integer().primaryKey(),
    /** Rises with each summary written. */
    revision: integer().notNull(),
    /** The revision that the report was made from. */
    reportRevision: integer(),
    report: text({ mode: "json" }).$type<Report>(),
  },
  () => [check("pattern_evidence_single_row", sql`id = 1`)],
);
