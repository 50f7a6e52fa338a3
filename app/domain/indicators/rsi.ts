import { allocateOutput } from "./output";

/** Wilder's relative strength index. As in TA-Lib, 0 while the price has never moved. */
export function rsi(values: Float64Array, period: number): Float64Array {
  const output = allocateOutput(values.length, period);
  const decay = 1 - 1 / period;
  // Wilder's sums: dividing both by the period would not change their ratio.
  let gains = 0;
  let moves = 0;
  for (let i = 1; i < values.length; i++) {
    const change = (values[i] as number) - (values[i - 1] as number);
    const move = Math.abs(change);
    const kept = i > period ? decay : 1;
    gains = gains * kept + (move + change) / 2;
    moves = moves * kept + move;
    if (i >= period) output[i] = moves > 0 ? 100 * (gains / moves) : 0;
  }
  return output;
}
