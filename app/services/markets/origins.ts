import { type Origin, overlayOrigins } from "~/domain/candles/origins";
import { lastCloseTimeMs, type Series } from "~/domain/candles/series";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import type { CandleSource } from "~/domain/markets/sources";

/** As with the candles: given ones replace what was stored, rolled-up ones only add to it. */
export function originsAfter(
  before: Origin<CandleSource>[],
  timeframe: Timeframe,
  { source, series }: { source: CandleSource; series: Series[] },
): Origin<CandleSource>[] {
  const spanOf = (part: Series): Origin<CandleSource> => ({
    source,
    fromMs: part.openTimeMs[0] ?? 0,
    toMs: lastCloseTimeMs(part) ?? 0,
  });
  const given = series.filter((part) => part.timeframe === timeframe);
  const finer = series.filter((part) => TIMEFRAME_MS[part.timeframe] < TIMEFRAME_MS[timeframe]);
  return overlayOrigins(overlayOrigins(finer.map(spanOf), before), given.map(spanOf));
}
