import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
} from "drizzle-orm/sqlite-core";
import { PROVIDERS } from "~/domain/markets/providers";
import type { OutboundProblem } from "~/domain/outbound-problems";
import { type LastTrade, TICK_SOURCES } from "~/domain/ticks/tick";

/** The pace and the health of each source of prices, shared by every job and isolate. */
export const providers = sqliteTable("providers", {
  name: text({ enum: PROVIDERS }).primaryKey(),
  nextCallAtMs: integer().notNull().default(0),
  answeredAtMs: integer(),
  failedAtMs: integer(),
  problem: text().$type<OutboundProblem>(),
  error: text(),
});

/** The markets that a live site keeps current. A delisted one keeps its row and its candles. */
export const listings = sqliteTable(
  "listings",
  {
    symbol: text().primaryKey(),
    /** Null while only Coinbase is known to quote it. */
    krakenPair: text(),
    /** By traded value, from 0. */
    rank: integer().notNull(),
    isListed: integer({ mode: "boolean" }).notNull(),
    checkedAtMs: integer().notNull(),
    /** When to ask for its candles. A job claims a market by pushing this back. */
    dueAtMs: integer().notNull().default(0),
  },
  (table) => [index("listings_by_turn").on(table.isListed, table.dueAtMs, table.rank)],
);

/** Stretches that Kraken no longer serves, to be asked of Coinbase from their end backwards. */
export const backfills = sqliteTable(
  "backfills",
  {
    symbol: text().notNull(),
    timeframe: text({ enum: ["1h", "1d"] }).notNull(),
    fromMs: integer().notNull(),
    toMs: integer().notNull(),
    /** A `gap` has candles on both sides; `depth` comes before the first. */
    kind: text({ enum: ["gap", "depth"] }).notNull(),
    /** The open at `toMs`, until a first page has shown that both exchanges mean the same asset. */
    joinPrice: real(),
    dueAtMs: integer().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.symbol, table.timeframe, table.fromMs] })],
);

/** One row for all markets: it is written four times a minute, and Turso bills rows. */
export const latestQuotes = sqliteTable(
  "latest_quotes",
  {
    id: integer().primaryKey(),
    source: text({ enum: TICK_SOURCES }).notNull(),
    quotes: text({ mode: "json" }).$type<Record<string, LastTrade>>().notNull(),
  },
  () => [check("latest_quotes_single_row", sql`id = 1`)],
);
