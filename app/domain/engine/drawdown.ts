/** The deepest fall from a peak, as a positive fraction of that peak. */
export function maxDrawdown(equity: Float64Array, opening = 0): number {
  let peak = opening;
  let lowestShare = 1;
  for (let i = 0; i < equity.length; i++) {
    const value = equity[i] as number;
    if (value > peak) peak = value;
    else if (value < lowestShare * peak) lowestShare = value / peak;
  }
  return 1 - lowestShare;
}
