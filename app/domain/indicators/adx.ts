import type { Series } from "../candles/series";
import { allocateOutput } from "./output";

export function adxWarmUp(period: number): number {
  return 2 * period - 1;
}

/** Wilder's average directional index: the strength of a trend, whatever its direction. */
export function adx({ high, low }: Series, period: number): Float64Array {
  const warmUp = adxWarmUp(period);
  const output = allocateOutput(high.length, warmUp);
  const share = 1 / period;
  let upward = 0;
  let downward = 0;
  let average = 0;
  for (let i = 1; i < high.length; i++) {
    const rise = (high[i] as number) - (high[i - 1] as number);
    const fall = (low[i - 1] as number) - (low[i] as number);
    const kept = i >= period ? 1 - share : 1;
    // Only the larger move counts, if positive. Multiplying avoids unpredictable branches.
    upward = upward * kept + rise * (Number(rise > fall) & Number(rise > 0));
    downward = downward * kept + fall * (Number(fall > rise) & Number(fall > 0));
    if (i < period) continue;
    // +DI and -DI are both divided by the true range, which cancels out here.
    const total = upward + downward;
    if (total > 0) {
      const index = (100 * Math.abs(upward - downward)) / total;
      average = average * (i > warmUp ? 1 - share : 1) + index * share;
    }
    if (i >= warmUp) output[i] = average;
  }
  return output;
}
