import { and, desc, eq, gte, lte, min, sql } from "drizzle-orm";
import type { Chunk } from "~/domain/candles/chunks";
import type { Database, Query } from "~db/client";
import { candleChunks } from "~db/schema/markets";
import type { SeriesKey } from "../markets/chunks.server";

/**
 * The last `before` chunks that start by `timeMs`, and those that follow, `total` at most. Counted
 * in stored chunks, so that the candles before an outage are found however long it was.
 */
export function selectChunksAround(
  db: Database,
  { symbol, timeframe }: SeriesKey,
  { timeMs, before, total }: { timeMs: number; before: number; total: number },
): Query<Chunk[]> {
  const { startMs, bytes } = candleChunks;
  const ofSeries = and(eq(candleChunks.symbol, symbol), eq(candleChunks.timeframe, timeframe));
  const earlier = db
    .select({ startMs })
    .from(candleChunks)
    .where(and(ofSeries, lte(startMs, timeMs)))
    .orderBy(desc(startMs))
    .limit(before)
    .as("earlier");
  const first = db.select({ startMs: min(earlier.startMs) }).from(earlier);
  return db
    .select({ startMs, bytes })
    .from(candleChunks)
    .where(and(ofSeries, gte(startMs, sql`coalesce(${first}, ${timeMs})`)))
    .orderBy(startMs)
    .limit(total);
}
