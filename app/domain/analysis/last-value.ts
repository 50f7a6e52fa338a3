/** An indicator's value on the last candle, or `ago` candles before; null during its warm-up. */
export function lastValue(values: Float64Array, ago = 0): number | null {
  const value = values[values.length - 1 - ago];
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** The share of the known values that are below the last one, counting ties as half. */
export function lastRank(values: Float64Array, minimumCount: number): number | null {
  const last = lastValue(values);
  const earlier = values.subarray(0, -1).filter((value) => !Number.isNaN(value));
  if (last === null || earlier.length < minimumCount) return null;
  const below = earlier.reduce((count, value) => count + (Math.sign(last - value) + 1) / 2, 0);
  return below / earlier.length;
}
