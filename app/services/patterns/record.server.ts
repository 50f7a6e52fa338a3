import { and, eq, isNull, sql } from "drizzle-orm";
import { candleOpenMs, TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { kindOf } from "~/domain/patterns/catalogue";
import { detectRecentPatterns } from "~/domain/patterns/recent";
import type { Statement } from "~db/client";
import { patternSummaries, recentPatterns } from "~db/schema/patterns";
import type { Runtime } from "../context.server";
import type { SeriesUpdate } from "../markets/plan-update.server";

/** Leaves the day's last candles time to arrive. */
const AFTER_MIDNIGHT_MS = 30 * MINUTE_MS;

/** For the batch that stores a series' candles. */
export function patternWrites(runtime: Runtime, change: SeriesUpdate): Statement[] {
  return [...replaceRecent(runtime, change), scheduleSummary(runtime, change)];
}

/** A pattern that still stands keeps its row; one that is too old, or was corrected away, goes. */
function replaceRecent({ db }: Runtime, { row, recent }: SeriesUpdate): Statement[] {
  const { symbol, timeframe } = row;
  const found = JSON.stringify(
    detectRecentPatterns(recent).map(({ timeMs, pattern, direction }) => {
      return [timeMs, pattern, direction, kindOf(pattern)];
    }),
  );
  const { timeMs, pattern, direction } = recentPatterns;
  const isGone = sql`(${timeMs}, ${pattern}, ${direction})
    not in (select value ->> 0, value ->> 1, value ->> 2 from json_each(${found}))`;
  // Without a WHERE, SQLite would read the ON of the upsert as that of a join.
  const rows = sql`select null, ${symbol}, ${timeframe}, value ->> 0,
    (value ->> 0) + ${TIMEFRAME_MS[timeframe]}, value ->> 1, value ->> 3, value ->> 2
    from json_each(${found}) where true`;
  return [
    db
      .delete(recentPatterns)
      .where(
        and(eq(recentPatterns.symbol, symbol), eq(recentPatterns.timeframe, timeframe), isGone),
      ),
    db.insert(recentPatterns).select(rows).onConflictDoNothing(),
  ];
}

/** More history is measured at once; new candles, once a day. */
function scheduleSummary({ db, nowMs }: Runtime, change: SeriesUpdate): Statement {
  const { row, isDeeper } = change;
  const dueAtMs = isDeeper ? nowMs : candleOpenMs("1d", nowMs) + DAY_MS + AFTER_MIDNIGHT_MS;
  return db
    .insert(patternSummaries)
    .values({ symbol: row.symbol, timeframe: row.timeframe, dueAtMs: nowMs })
    .onConflictDoUpdate({
      target: [patternSummaries.symbol, patternSummaries.timeframe],
      set: { dueAtMs },
      setWhere: isDeeper ? undefined : isNull(patternSummaries.dueAtMs),
    });
}
