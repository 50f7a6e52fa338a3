import type { Series } from "../../candles/series";

/** 1 is up, or a white candle; -1 is down, or a black one. */
export type Sign = 1 | -1;

/** A candle, with the yardsticks that the candles before it give. They are NaN too early on. */
export type Bar = {
  open: number;
  high: number;
  low: number;
  close: number;
  /** A candle that closes at its open is white. */
  colour: Sign;
  top: number;
  bottom: number;
  body: number;
  upperShadow: number;
  lowerShadow: number;
  usualBody: number;
  usualShadow: number;
  /** A body or a shadow under this hardly shows. */
  tiny: number;
  /** Distances between two prices. */
  equal: number;
  near: number;
  far: number;
};

/** These periods, and the shares below, are TA-Lib's default candle settings. */
export const SIZE_CANDLES = 10;
export const DISTANCE_CANDLES = 5;

/**
 * On a coarse tick a size can equal its average exactly, and rounding decides. Rounding the average
 * up by a few bits settles every such tie in the reference series as TA-Lib does.
 */
const ROUND_UP = 1 + 8 * Number.EPSILON;

export function barAt(series: Series, index: number): Bar {
  const open = series.open[index] as number;
  const high = series.high[index] as number;
  const low = series.low[index] as number;
  const close = series.close[index] as number;
  const top = Math.max(open, close);
  const bottom = Math.min(open, close);
  const usualBody = meanDistance(series.open, series.close, index, SIZE_CANDLES);
  const usualRange = meanDistance(series.high, series.low, index, SIZE_CANDLES);
  const recentRange = meanDistance(series.high, series.low, index, DISTANCE_CANDLES);
  return {
    open,
    high,
    low,
    close,
    colour: close >= open ? 1 : -1,
    top,
    bottom,
    body: top - bottom,
    upperShadow: high - top,
    lowerShadow: bottom - low,
    usualBody: usualBody * ROUND_UP,
    usualShadow: ((usualRange - usualBody) / 2) * ROUND_UP,
    tiny: 0.1 * usualRange,
    equal: 0.05 * recentRange,
    near: 0.2 * recentRange,
    far: 0.6 * recentRange,
  };
}

/** Summed afresh: a running sum would carry the rounding of candles outside the window. */
function meanDistance(a: Float64Array, b: Float64Array, end: number, count: number): number {
  if (end < count) return Number.NaN;
  let sum = 0;
  for (let i = end - count; i < end; i++) sum += Math.abs((a[i] as number) - (b[i] as number));
  return sum / count;
}
