import { sql } from "drizzle-orm";
import {
  check,
  customType,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
} from "drizzle-orm/sqlite-core";
import type { Analysis } from "~/domain/analysis/analyse";
import type { Origin } from "~/domain/candles/origins";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import {
  CANDLE_SOURCES,
  type CandleSource,
  PRICE_KINDS,
  RATE_SOURCES,
} from "~/domain/markets/sources";
import type { MarketSummary } from "~/domain/markets/summary";

export const bytes = customType<{ data: Uint8Array; driverData: Uint8Array | ArrayBuffer }>({
  dataType: () => "blob",
  fromDriver: (value) => new Uint8Array(value),
});

/** One row, written with the first price: simulated and real ones never share a database. */
export const priceKind = sqliteTable(
  "price_kind",
  { id: integer().primaryKey(), kind: text({ enum: PRICE_KINDS }).notNull() },
  () => [check("price_kind_single_row", sql`id = 1`)],
);

export const markets = sqliteTable(
  "markets",
  {
    symbol: text().primaryKey(),
    base: text().notNull(),
    quote: text().notNull(),
    /** Rises with each write, which is how a writer finds that another came first. */
    revision: integer().notNull(),
    /** When its latest candle closed. */
    asOfMs: integer().notNull(),
    summary: text({ mode: "json" }).$type<MarketSummary>().notNull(),
  },
  (table) => [index("markets_by_base").on(table.base)],
);

export const marketSeries = sqliteTable(
  "market_series",
  {
    symbol: text()
      .notNull()
      .references(() => markets.symbol),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    /** Where its latest candle came from. */
    source: text({ enum: CANDLE_SOURCES }).notNull(),
    origins: text({ mode: "json" }).$type<Origin<CandleSource>[]>().notNull().default([]),
    firstOpenMs: integer().notNull(),
    analysis: text({ mode: "json" }).$type<Analysis>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.symbol, table.timeframe] })],
);

export const candleChunks = sqliteTable(
  "candle_chunks",
  {
    symbol: text()
      .notNull()
      .references(() => markets.symbol),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    startMs: integer().notNull(),
    bytes: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.symbol, table.timeframe, table.startMs] })],
);

export const euroRates = sqliteTable("euro_rates", {
  dayMs: integer().primaryKey(),
  usdPerEur: real().notNull(),
  source: text({ enum: RATE_SOURCES }).notNull(),
});

/** The files that `--history` has loaded, so that an unchanged one is not parsed again. */
export const historyFiles = sqliteTable("history_files", {
  path: text().primaryKey(),
  sha256: text().notNull(),
});
