import { isNotNull, sql } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import { BOT_STATUSES, type BotOrigin, type BotState } from "~/domain/bots/bot";
import type { EquityPoint } from "~/domain/bots/curve";
import type { BotEvent } from "~/domain/bots/journal";
import { MODES } from "~/domain/bots/modes";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import type { Recipe } from "~/domain/strategies/recipe";
import { users } from "./accounts";

/** A paper account on one market. Nothing here ever reaches the ledger or the tax report. */
export const bots = sqliteTable(
  "bots",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    symbol: text().notNull(),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    isSimulated: integer({ mode: "boolean" }).notNull(),
    origin: text({ mode: "json" }).$type<BotOrigin>().notNull(),
    /** Its own copy, which no later version of the strategy changes. */
    recipe: text({ mode: "json" }).$type<Recipe>().notNull(),
    mode: text({ enum: MODES }).notNull(),
    /** In the market's quote currency. */
    capital: real().notNull(),
    sendsOrders: integer({ mode: "boolean" }).notNull().default(false),
    status: text({ enum: BOT_STATUSES }).notNull(),
    state: text({ mode: "json" }).$type<BotState>().notNull(),
    curve: text({ mode: "json" }).$type<EquityPoint[]>().notNull(),
    /** The close of the next candle to play; null once finished. */
    dueAtMs: integer(),
    /** Rises with each write, which is how a writer finds that another came first. */
    revision: integer().notNull().default(0),
    /** The seal of the signal that it follows. */
    signalSeq: integer(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("bots_by_user").on(table.userId, table.createdAtMs),
    uniqueIndex("bots_by_signal").on(table.userId, table.signalSeq),
    index("bots_due")
      .on(table.dueAtMs, table.symbol, table.timeframe)
      .where(isNotNull(table.dueAtMs)),
    index("bots_by_series").on(table.symbol, table.timeframe, table.dueAtMs),
  ],
);

export const botEvents = sqliteTable(
  "bot_events",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    botId: text()
      .notNull()
      .references(() => bots.id),
    atMs: integer().notNull(),
    isFill: integer({ mode: "boolean" }).notNull(),
    event: text({ mode: "json" }).$type<BotEvent>().notNull(),
  },
  (table) => [
    index("bot_events_by_bot").on(table.botId),
    index("bot_events_fills").on(table.botId, table.isFill),
  ],
);

/** A version's recipe is never edited, and its record never reset. */
export const strategyVersions = sqliteTable(
  "strategy_versions",
  {
    strategyId: text().notNull(),
    version: integer().notNull(),
    name: text().notNull(),
    summary: text().notNull(),
    recipe: text({ mode: "json" }).$type<Recipe>().notNull(),
    /** Whether new bots may take it. */
    isOffered: integer({ mode: "boolean" }).notNull(),
    /** Null for the versions that come with Vigie. */
    publishedAtMs: integer(),
    count: integer().notNull().default(0),
    wins: integer().notNull().default(0),
    totalReturn: real().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.strategyId, table.version] }),
    uniqueIndex("strategy_versions_offered").on(table.strategyId).where(sql`is_offered`),
  ],
);

/** The trades already in a version's record: a hundred bots that make the same one count once. */
export const strategyTrades = sqliteTable("strategy_trades", { key: text().primaryKey() });
