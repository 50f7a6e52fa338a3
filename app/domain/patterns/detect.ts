import { type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter, sliceByIndex } from "../candles/slice";
import { candlesticksAt } from "./candlesticks/detect";
import { CHART_LOOKBACK, detectChartPatterns } from "./chart/detect";
import type { Occurrence } from "./occurrence";

/** The patterns of a candle depend on this many candles, itself included, and on no later one. */
export const PATTERN_CANDLES = CHART_LOOKBACK + 1;

/**
 * The patterns confirmed by the candles that open at or after `fromMs`, by time and then by name.
 * The cost follows the number of those candles, not the length of the series.
 */
export function* detectPatterns(history: Series, fromMs = -Infinity): Generator<Occurrence> {
  const start = Math.max(0, indexAtOrAfter(history, fromMs) - CHART_LOOKBACK);
  const series = sliceByIndex(history, start);
  const fromIndex = indexAtOrAfter(series, fromMs);
  const charts = detectChartPatterns(series, fromIndex);
  let next = 0;
  for (let index = fromIndex; index < seriesLength(series); index++) {
    const found = candlesticksAt(series, index);
    while (charts[next]?.timeMs === series.openTimeMs[index])
      found.push(charts[next++] as Occurrence);
    yield* found.sort((a, b) => (a.pattern < b.pattern ? -1 : 1));
  }
}
