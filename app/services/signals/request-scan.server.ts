import { sql } from "drizzle-orm";
import type { Chunk } from "~/domain/candles/chunks";
import { NOTHING_SCANNED } from "~/domain/signals/scan";
import type { Database, Statement } from "~db/client";
import { signalScans } from "~db/schema/signals";
import type { SeriesKey } from "../markets/chunks.server";

/** Goes in the batch that stores `chunks`, so that no candle escapes the strategies. */
export function requestScan(
  db: Database,
  { symbol, timeframe }: SeriesKey,
  chunks: readonly Chunk[],
): Statement {
  const fromMs = Math.min(...chunks.map(({ startMs }) => startMs));
  return db
    .insert(signalScans)
    .values({
      symbol,
      timeframe,
      revision: 1,
      changedFromMs: fromMs,
      state: NOTHING_SCANNED,
      seals: {},
    })
    .onConflictDoUpdate({
      target: [signalScans.symbol, signalScans.timeframe],
      set: {
        revision: sql`${signalScans.revision} + 1`,
        changedFromMs: sql`min(coalesce(${signalScans.changedFromMs}, ${fromMs}), ${fromMs})`,
      },
    });
}
