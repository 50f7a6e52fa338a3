import { and, eq, isNotNull, sql } from "drizzle-orm";
import { chunkSpanMs, chunkStartMs } from "~/domain/candles/chunks";
import { isFileSource } from "~/domain/markets/sources";
import { warmUpStartMs } from "~/domain/signals/scan";
import type { Database } from "~db/client";
import { marketSeries } from "~db/schema/markets";
import { signalScans } from "~db/schema/signals";

export type ScanRow = typeof signalScans.$inferSelect;

export interface DueScan {
  row: ScanRow;
  firstOpenMs: number;
  /** The past itself is new or has changed, and must be replayed. */
  replaysPast: boolean;
  isFromFile: boolean;
  /** The first candle to read, and about how many chunks that makes. */
  fromMs: number;
  chunkCount: number;
}

/** About 3 MB of candles, within what one response of the database may hold. */
const CHUNKS_PER_GROUP = 200;

/** The series that have changed since their last scan. New candles come before any replay. */
export async function readDueScans(db: Database): Promise<DueScan[]> {
  const found = await db
    .select({
      row: signalScans,
      source: marketSeries.source,
      firstOpenMs: marketSeries.firstOpenMs,
      asOfMs: sql<number>`${marketSeries.analysis} ->> 'asOfMs'`,
    })
    .from(signalScans)
    // A cross join keeps SQLite from starting with every series.
    .crossJoin(marketSeries)
    .where(
      and(
        isNotNull(signalScans.changedFromMs),
        eq(marketSeries.symbol, signalScans.symbol),
        eq(marketSeries.timeframe, signalScans.timeframe),
      ),
    );

  const due = found.map(({ row, source, firstOpenMs, asOfMs }): DueScan => {
    const { timeframe, state, changedFromMs } = row;
    const isFromFile = isFileSource(source);
    const replaysPast =
      isFromFile ||
      firstOpenMs !== row.firstOpenMs ||
      (changedFromMs as number) < chunkStartMs(timeframe, state.untilMs - 1);
    const fromMs = replaysPast ? firstOpenMs : warmUpStartMs(timeframe, state.untilMs);
    const chunkCount = Math.ceil((asOfMs - fromMs) / chunkSpanMs(timeframe));
    return { row, firstOpenMs, replaysPast, isFromFile, fromMs, chunkCount };
  });
  return due.sort((a, b) => Number(a.replaysPast) - Number(b.replaysPast));
}

/** Each group is read in one round trip. */
export function inGroups(due: readonly DueScan[]): DueScan[][] {
  const groups: DueScan[][] = [];
  let room = 0;
  for (const scan of due) {
    if (scan.chunkCount > room || groups.length === 0) {
      groups.push([]);
      room = CHUNKS_PER_GROUP;
    }
    groups.at(-1)?.push(scan);
    room -= scan.chunkCount;
  }
  return groups;
}
