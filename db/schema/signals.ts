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
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { SIDES } from "~/domain/engine/state";
import type { OpenSeals } from "~/domain/signals/chain/extend";
import type { CurvePoint, Tally } from "~/domain/signals/record";
import type { ScanState } from "~/domain/signals/scan";
import { type Figures, type Outcome, SHELVES } from "~/domain/signals/signal";
import type { StrategyId } from "~/domain/strategies/catalogue";

/**
 * A signal is live when it has a `sealSeq`, which only rises: to follow new signals, read those
 * above the last one seen. Triggers let a live row gain its outcome once, and nothing else.
 */
export const signals = sqliteTable(
  "signals",
  {
    symbol: text().notNull(),
    issuedAtMs: integer().notNull(),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    strategy: text().$type<StrategyId>().notNull(),
    version: integer().notNull(),
    openTimeMs: integer().notNull(),
    side: text({ enum: SIDES }).notNull(),
    entry: real().notNull(),
    stop: real().notNull(),
    target: real().notNull(),
    expiresAtMs: integer().notNull(),
    figures: text({ mode: "json" }).$type<Figures[]>().notNull(),
    outcome: text({ mode: "json" }).$type<Outcome>(),
    sealSeq: integer(),
    revealSeq: integer(),
    /** 1 for the first live signal to close: any page of the record is found without a scan. */
    closedRank: integer(),
    shelf: text({ enum: SHELVES })
      .notNull()
      .generatedAlwaysAs(
        sql`case when seal_seq is null then 'replayed' when outcome is null then 'open' else 'closed' end`,
      ),
  },
  (table) => [
    primaryKey({ columns: [table.symbol, table.issuedAtMs, table.timeframe, table.strategy] }),
    index("signals_by_shelf").on(table.shelf, table.issuedAtMs),
    index("signals_by_strategy").on(table.shelf, table.strategy, table.issuedAtMs),
    index("signals_by_close").on(sql`shelf`, sql`outcome ->> 'closedAtMs'`),
    uniqueIndex("signals_by_seal").on(table.sealSeq).where(isNotNull(table.sealSeq)),
    uniqueIndex("signals_by_rank").on(table.closedRank).where(isNotNull(table.closedRank)),
  ],
);

/** Triggers refuse any update, any delete, and any insert but the next entry. */
export const signalChain = sqliteTable("signal_chain", {
  seq: integer().primaryKey(),
  hash: text().notNull(),
  body: text().notNull(),
  atMs: integer().notNull(),
});

/** Where the strategies stand on each market and timeframe. */
export const signalScans = sqliteTable(
  "signal_scans",
  {
    symbol: text().notNull(),
    timeframe: text({ enum: TIMEFRAMES }).notNull(),
    /** Rises with each write, which is how a scan finds that it was overtaken. */
    revision: integer().notNull(),
    /** The earliest chunk written since the last scan; null when there is nothing to scan. */
    changedFromMs: integer(),
    state: text({ mode: "json" }).$type<ScanState>().notNull(),
    /** The only place that holds the salt of a seal until it is revealed. */
    seals: text({ mode: "json" }).$type<OpenSeals>().notNull(),
    firstOpenMs: integer(),
    firstLiveOpenMs: integer(),
    /** When to start worrying that a sealed signal has expired and no candle has closed it. */
    overdueAtMs: integer(),
    timesOverdue: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.symbol, table.timeframe] }),
    index("signal_scans_due").on(table.changedFromMs).where(isNotNull(table.changedFromMs)),
    index("signal_scans_overdue").on(table.overdueAtMs),
  ],
);

/** Kept up to date, so that no page adds signals up. */
export const signalRecords = sqliteTable(
  "signal_records",
  {
    origin: text({ enum: ["live", "replayed"] }).notNull(),
    /** `all`, or a strategy and its version, as in `sma-cross@1`. */
    subject: text().notNull(),
    tally: text({ mode: "json" }).$type<Tally>().notNull(),
    /** Only for all live signals together. */
    curve: text({ mode: "json" }).$type<CurvePoint[]>(),
  },
  (table) => [primaryKey({ columns: [table.origin, table.subject] })],
);

/** One row: when the records of replayed history must be added up again. */
export const replayRefresh = sqliteTable("replay_refresh", {
  id: integer().primaryKey(),
  revision: integer().notNull(),
  dueAtMs: integer(),
});

/** How far each public channel has been told of the chain. */
export const headPublications = sqliteTable("head_publications", {
  /** A digest of its address: another address starts afresh. */
  channel: text().primaryKey(),
  seq: integer().notNull(),
  publishedAtMs: integer(),
  notBeforeMs: integer().notNull(),
});
