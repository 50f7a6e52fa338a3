import { allocateOutput } from "./output";
import { windowSum } from "./window-sum";

/** Starts from the simple average of the first `period` values. */
export function ema(values: Float64Array, period: number): Float64Array {
  const output = allocateOutput(values.length, period - 1);
  if (values.length < period) return output;
  const weight = emaWeight(period);
  let average = windowSum(values, period - 1, period) / period;
  output[period - 1] = average;
  for (let i = period; i < values.length; i++) {
    average += ((values[i] as number) - average) * weight;
    output[i] = average;
  }
  return output;
}

export function emaWeight(period: number): number {
  return 2 / (period + 1);
}
