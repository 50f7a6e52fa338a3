import { allocateOutput } from "./output";
import { windowSum } from "./window-sum";

export function sma(values: Float64Array, period: number): Float64Array {
  const output = allocateOutput(values.length, period - 1);
  if (values.length < period) return output;
  let sum = windowSum(values, period - 1, period);
  output[period - 1] = sum / period;
  for (let i = period; i < values.length; i++) {
    sum += (values[i] as number) - (values[i - period] as number);
    output[i] = sum / period;
  }
  return output;
}
