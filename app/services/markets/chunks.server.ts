import { and, asc, desc, eq, gte, lt, type SQL, sql } from "drizzle-orm";
import { ANALYSIS_CANDLES } from "~/domain/analysis/analyse";
import { CANDLES_PER_CHUNK, type Chunk, chunkStartMs } from "~/domain/candles/chunks";
import type { TimeRange } from "~/domain/candles/slice";
import type { Timeframe } from "~/domain/candles/timeframe";
import type { Database, Query, Statement } from "~db/client";
import { candleChunks } from "~db/schema/markets";

export type SeriesKey = { symbol: string; timeframe: Timeframe };

/** Enough for an analysis, even when the last chunk has only just begun. */
export const RECENT_CHUNKS = Math.ceil(ANALYSIS_CANDLES / CANDLES_PER_CHUNK) + 1;

const CHUNK_COLUMNS = { startMs: candleChunks.startMs, bytes: candleChunks.bytes };
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** The chunks that overlap the range, oldest first. */
export function selectChunks(
  db: Database,
  key: SeriesKey,
  { fromMs, toMs }: Partial<TimeRange>,
  limit: number = NO_LIMIT,
): Query<Chunk[]> {
  const { startMs } = candleChunks;
  const after =
    fromMs === undefined ? undefined : gte(startMs, chunkStartMs(key.timeframe, fromMs));
  const before = toMs === undefined ? undefined : lt(startMs, toMs);
  return db
    .select(CHUNK_COLUMNS)
    .from(candleChunks)
    .where(and(ofSeries(key), after, before))
    .orderBy(asc(startMs))
    .limit(limit);
}

export function selectRecentChunks(db: Database, key: SeriesKey): Query<Chunk[]> {
  return db
    .select(CHUNK_COLUMNS)
    .from(candleChunks)
    .where(ofSeries(key))
    .orderBy(desc(candleChunks.startMs))
    .limit(RECENT_CHUNKS);
}

export function upsertChunks(db: Database, key: SeriesKey, chunks: Chunk[]): Statement {
  const { symbol, timeframe, startMs } = candleChunks;
  return db
    .insert(candleChunks)
    .values(chunks.map((chunk) => ({ ...key, ...chunk })))
    .onConflictDoUpdate({
      target: [symbol, timeframe, startMs],
      set: { bytes: sql`excluded.bytes` },
    });
}

function ofSeries({ symbol, timeframe }: SeriesKey): SQL | undefined {
  return and(eq(candleChunks.symbol, symbol), eq(candleChunks.timeframe, timeframe));
}
