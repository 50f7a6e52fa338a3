/** An indicator's output: one value a candle, NaN for the first `warmUp` candles. */
export function allocateOutput(length: number, warmUp: number): Float64Array {
  return new Float64Array(length).fill(Number.NaN, 0, warmUp);
}
