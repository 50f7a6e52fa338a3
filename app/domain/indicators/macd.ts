import { emaWeight } from "./ema";
import { allocateOutput } from "./output";
import { windowSum } from "./window-sum";

export type MacdPeriods = { fast: number; slow: number; signal: number };
export type Macd = Record<"macd" | "signal" | "histogram", Float64Array>;

export function macdWarmUp({ slow, signal }: MacdPeriods): number {
  return slow + signal - 2;
}

/** As in TA-Lib, both averages start on the same candle and the three lines appear together. */
export function macd(values: Float64Array, periods: MacdPeriods): Macd {
  const warmUp = macdWarmUp(periods);
  const line = allocateOutput(values.length, warmUp);
  const signal = allocateOutput(values.length, warmUp);
  const histogram = allocateOutput(values.length, warmUp);
  if (values.length <= warmUp) return { macd: line, signal, histogram };

  const fastWeight = emaWeight(periods.fast);
  const slowWeight = emaWeight(periods.slow);
  const signalWeight = emaWeight(periods.signal);
  const first = periods.slow - 1;
  let fast = windowSum(values, first, periods.fast) / periods.fast;
  let slow = windowSum(values, first, periods.slow) / periods.slow;
  let smoothed = (fast - slow) / periods.signal;
  for (let i = first + 1; i < values.length; i++) {
    fast += ((values[i] as number) - fast) * fastWeight;
    slow += ((values[i] as number) - slow) * slowWeight;
    const spread = fast - slow;
    smoothed += i > warmUp ? (spread - smoothed) * signalWeight : spread / periods.signal;
    if (i < warmUp) continue;
    line[i] = spread;
    signal[i] = smoothed;
    histogram[i] = spread - smoothed;
  }
  return { macd: line, signal, histogram };
}
