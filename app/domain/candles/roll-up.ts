import {
  type Candle,
  candleAt,
  fromCandles,
  lastCloseTimeMs,
  type Series,
  seriesLength,
} from "./series";
import { indexAtOrAfter } from "./slice";
import { candleOpenMs, TIMEFRAME_MS, type Timeframe } from "./timeframe";

export type SeriesByTimeframe = Record<Timeframe, Series>;

/**
 * A bucket that the series enters late or leaves early is dropped: its open or close is unknown.
 * One with a gap inside the series is built from the candles it has, as exchanges do after a halt.
 */
export function rollUp(series: Series, timeframe: Timeframe): Series {
  const bucketMs = TIMEFRAME_MS[timeframe];
  if (bucketMs < TIMEFRAME_MS[series.timeframe]) {
    throw new TypeError(`Cannot roll ${series.timeframe} candles up to ${timeframe}`);
  }
  const firstMs = series.openTimeMs[0] ?? 0;
  const lastMs = lastCloseTimeMs(series) ?? 0;
  const candles: Candle[] = [];
  for (let start = 0; start < seriesLength(series); ) {
    const openTimeMs = candleOpenMs(timeframe, series.openTimeMs[start] as number);
    const end = indexAtOrAfter(series, openTimeMs + bucketMs);
    if (openTimeMs >= firstMs && openTimeMs + bucketMs <= lastMs) {
      candles.push({ ...combine(series, start, end), openTimeMs });
    }
    start = end;
  }
  return fromCandles(timeframe, candles);
}

function combine(series: Series, start: number, end: number): Candle {
  const candle = candleAt(series, start);
  for (let i = start + 1; i < end; i++) {
    candle.high = Math.max(candle.high, series.high[i] as number);
    candle.low = Math.min(candle.low, series.low[i] as number);
    candle.close = series.close[i] as number;
    candle.volume += series.volume[i] as number;
  }
  // Sheds the noise of adding decimals in binary (0.1 + 0.2).
  candle.volume = Number(candle.volume.toPrecision(15));
  return candle;
}
