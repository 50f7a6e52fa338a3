import { buildSeries, type Series, seriesLength } from "./series";
import { candleOpenMs } from "./timeframe";

/** `fromMs` is inclusive and `toMs` exclusive. */
export type TimeRange = { fromMs: number; toMs: number };

/** The index of the first candle that opens at or after this time; the length if there is none. */
export function indexAtOrAfter(series: Series, timeMs: number): number {
  let low = 0;
  let high = seriesLength(series);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((series.openTimeMs[middle] as number) < timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sliceByIndex(series: Series, start: number, end?: number): Series {
  return buildSeries(series.timeframe, (name) => series[name].subarray(start, end));
}

/** The candles that open within the range. */
export function sliceByTime(
  series: Series,
  { fromMs = -Infinity, toMs = Infinity }: Partial<TimeRange>,
): Series {
  return sliceByIndex(series, indexAtOrAfter(series, fromMs), indexAtOrAfter(series, toMs));
}

export function lastCandles(series: Series, count: number): Series {
  return sliceByIndex(series, Math.max(0, seriesLength(series) - count));
}

export function closedCandles(series: Series, nowMs: number): Series {
  return sliceByTime(series, { toMs: candleOpenMs(series.timeframe, nowMs) });
}
