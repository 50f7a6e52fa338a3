import { type Candle, fromCandles, type Series } from "../candles/series";
import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";

/** Further apart than this, two exchanges use one ticker for two assets. */
const SAME_ASSET_RATIO = 1.25;

/**
 * An exchange's rows, in any order. An impossible candle is left out, and shows as a gap.
 * Null when the rows are not of this timeframe.
 */
export function toSeries(timeframe: Timeframe, candles: readonly Candle[]): Series | null {
  if (candles.some(({ openTimeMs }) => openTimeMs % TIMEFRAME_MS[timeframe] !== 0)) return null;
  const byTime = new Map(candles.filter(isPossible).map((candle) => [candle.openTimeMs, candle]));
  const oldestFirst = [...byTime.values()].sort((a, b) => a.openTimeMs - b.openTimeMs);
  return fromCandles(timeframe, oldestFirst);
}

export function isSameAsset(price: number, otherPrice: number): boolean {
  return Math.max(price, otherPrice) / Math.min(price, otherPrice) <= SAME_ASSET_RATIO;
}

function isPossible({ open, high, low, close, volume }: Candle): boolean {
  return low > 0 && low <= Math.min(open, close) && high >= Math.max(open, close) && volume >= 0;
}
