/** The deepest fall from a peak, as a positive fraction of that peak. */
export function maxDrawdown(equity: Float64Array, opening = 0): number {
  // Started from the bare parameter, V8 would box each new peak, and take twice as long.
  let peak = Math.max(opening, equity[0] ?? 0);
  let lowestShare = 1;
  for (let i = 0; i < equity.length; i++) {
    const value = equity[i] as number;
    if (value > peak) peak = value;
    else if (value < lowestShare * peak) lowestShare = value / peak;
  }
  return 1 - lowestShare;
}
