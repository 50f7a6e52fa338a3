import { type Series, seriesLength } from "./series";
import type { TimeRange } from "./slice";
import { TIMEFRAME_MS } from "./timeframe";

export type Gap = TimeRange & { missingCandles: number };

/** The stretches without candles between the first and the last one. */
export function findGaps(series: Series): Gap[] {
  const stepMs = TIMEFRAME_MS[series.timeframe];
  const gaps: Gap[] = [];
  for (let i = 1; i < seriesLength(series); i++) {
    const fromMs = (series.openTimeMs[i - 1] as number) + stepMs;
    const toMs = series.openTimeMs[i] as number;
    if (toMs > fromMs) gaps.push({ fromMs, toMs, missingCandles: (toMs - fromMs) / stepMs });
  }
  return gaps;
}
