import type { Series } from "../candles/series";
import { allocateOutput } from "./output";
import { windowSum } from "./window-sum";

export type StochasticPeriods = { period: number; smoothing: number; signal: number };
export type Stochastic = Record<"k" | "d", Float64Array>;

export function stochasticWarmUp({ period, smoothing, signal }: StochasticPeriods): number {
  return period + smoothing + signal - 3;
}

/** The slow stochastic. As in TA-Lib, both lines appear together and an empty range counts as 0. */
export function stochastic(series: Series, periods: StochasticPeriods): Stochastic {
  const { period, smoothing, signal } = periods;
  const { length } = series.close;
  const warmUp = stochasticWarmUp(periods);
  const fast = new Float64Array(length);
  const k = new Float64Array(length);
  const d = allocateOutput(length, warmUp);
  for (let i = period - 1; i < length; i++) {
    fast[i] = positionInRange(series, i, period);
    if (i >= period + smoothing - 2) k[i] = windowSum(fast, i, smoothing) / smoothing;
    if (i >= warmUp) d[i] = windowSum(k, i, signal) / signal;
  }
  return { k: k.fill(Number.NaN, 0, warmUp), d };
}

function positionInRange({ high, low, close }: Series, last: number, period: number): number {
  let highest = -Infinity;
  let lowest = Infinity;
  for (let i = last - period + 1; i <= last; i++) {
    highest = Math.max(highest, high[i] as number);
    lowest = Math.min(lowest, low[i] as number);
  }
  return highest > lowest ? 100 * (((close[last] as number) - lowest) / (highest - lowest)) : 0;
}
