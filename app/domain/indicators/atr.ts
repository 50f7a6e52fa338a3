import type { Series } from "../candles/series";
import { allocateOutput } from "./output";

/** Wilder's average true range, in the quote currency. */
export function atr({ high, low, close }: Series, period: number): Float64Array {
  const output = allocateOutput(close.length, period);
  const share = 1 / period;
  let average = 0;
  for (let i = 1; i < close.length; i++) {
    const range = trueRange(high[i] as number, low[i] as number, close[i - 1] as number);
    average = average * (i > period ? 1 - share : 1) + range * share;
    if (i >= period) output[i] = average;
  }
  return output;
}

function trueRange(high: number, low: number, previousClose: number): number {
  // Equal to max(high, close) - min(low, close), without branches that the processor mispredicts.
  return (high - low + Math.abs(high - previousClose) + Math.abs(low - previousClose)) / 2;
}
