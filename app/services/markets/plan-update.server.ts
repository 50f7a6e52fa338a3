import { eq } from "drizzle-orm";
import { type Analysis, analyse } from "~/domain/analysis/analyse";
import { absorb, affectedRange } from "~/domain/candles/absorb";
import { type Chunk, chunksToUpsert, unpackChunks } from "~/domain/candles/chunks";
import { lastCloseTimeMs, type Series } from "~/domain/candles/series";
import { TIMEFRAMES, type Timeframe } from "~/domain/candles/timeframe";
import type { CandleSource } from "~/domain/markets/sources";
import type { Database } from "~db/client";
import { marketSeries, markets } from "~db/schema/markets";
import { RECENT_CHUNKS, selectChunks, selectRecentChunks } from "./chunks.server";
import { originsAfter } from "./origins";

export type SeriesRow = typeof marketSeries.$inferSelect;

export interface Delivery {
  symbol: string;
  source: CandleSource;
  series: Series[];
}

export interface SeriesUpdate {
  row: SeriesRow;
  chunks: Chunk[];
  /** Its last candles, as they will be stored. */
  recent: Series;
  /** It is new, or now starts earlier. */
  isDeeper: boolean;
}

export interface MarketUpdate {
  /** The one that was read; 0 for a new market. */
  revision: number;
  changed: SeriesUpdate[];
  unchanged: SeriesRow[];
}

/** Reads only the chunks around the delivery and the last few, however long the history is. */
export async function planUpdate(db: Database, delivery: Delivery): Promise<MarketUpdate> {
  const { symbol, series } = delivery;
  const range = affectedRange(series);
  const [[market], rows, hourly, fourHourly, daily, hourlyTail] = await db.batch([
    db.select({ revision: markets.revision }).from(markets).where(eq(markets.symbol, symbol)),
    db.select().from(marketSeries).where(eq(marketSeries.symbol, symbol)),
    selectChunks(db, { symbol, timeframe: "1h" }, range),
    selectChunks(db, { symbol, timeframe: "4h" }, range),
    selectChunks(db, { symbol, timeframe: "1d" }, range),
    // Three deliveries in four change the hours alone, and then need no second round trip.
    selectRecentChunks(db, { symbol, timeframe: "1h" }),
  ]);
  const stored = { "1h": hourly, "4h": fourHourly, "1d": daily };
  const merged = absorb(
    {
      "1h": unpackChunks("1h", hourly),
      "4h": unpackChunks("4h", fourHourly),
      "1d": unpackChunks("1d", daily),
    },
    series,
  );

  const readTail = async (timeframe: Timeframe): Promise<Chunk[]> =>
    timeframe === "1h" ? hourlyTail : selectRecentChunks(db, { symbol, timeframe });

  const changes = TIMEFRAMES.map((timeframe) => ({
    timeframe,
    chunks: chunksToUpsert(stored[timeframe], merged[timeframe]),
    before: rows.find((row) => row.timeframe === timeframe),
  }));
  const changed = changes
    .filter(({ chunks }) => chunks.length > 0)
    .map(async ({ timeframe, chunks, before }) => {
      const tail = before ? await readTail(timeframe) : [];
      const recent = unpackChunks(timeframe, latestChunks([...tail, ...chunks]));
      const row = toRow(delivery, merged[timeframe], analyse(recent) as Analysis, before);
      return { chunks, row, recent, isDeeper: row.firstOpenMs !== before?.firstOpenMs };
    });
  return {
    revision: market?.revision ?? 0,
    changed: await Promise.all(changed),
    unchanged: changes.flatMap(({ chunks, before }) => (before && !chunks.length ? before : [])),
  };
}

/** Of two chunks with the same start, the later one in the list wins. */
function latestChunks(chunks: Chunk[]): Chunk[] {
  const byStart = new Map(chunks.map((chunk) => [chunk.startMs, chunk]));
  return [...byStart.values()].sort((a, b) => a.startMs - b.startMs).slice(-RECENT_CHUNKS);
}

/** A delivery that only adds depth does not become the source of the series. */
function toRow(
  { symbol, source, series }: Delivery,
  merged: Series,
  analysis: Analysis,
  before: SeriesRow | undefined,
): SeriesRow {
  const reachesEnd = series.some((part) => (lastCloseTimeMs(part) ?? 0) >= analysis.asOfMs);
  return {
    symbol,
    timeframe: analysis.timeframe,
    source: before && !reachesEnd ? before.source : source,
    origins: originsAfter(before?.origins ?? [], analysis.timeframe, { source, series }),
    firstOpenMs: Math.min(merged.openTimeMs[0] ?? Infinity, before?.firstOpenMs ?? Infinity),
    analysis,
  };
}
