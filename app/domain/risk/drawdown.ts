export interface Drawdown {
  /** The deepest fall from a peak, and the present one, as positive fractions. */
  deepest: number;
  current: number;
  peakMs: number;
  troughMs: number;
  /** The fall on each day. */
  falls: { timeMs: number; fall: number }[];
}

export function measureDrawdown(daysMs: readonly number[], values: readonly number[]): Drawdown {
  const firstMs = daysMs[0] as number;
  let peak = { timeMs: firstMs, value: 0 };
  let worst = { deepest: 0, peakMs: firstMs, troughMs: firstMs };
  const falls = daysMs.map((timeMs, index) => {
    const value = values[index] as number;
    if (value >= peak.value) peak = { timeMs, value };
    const fall = 1 - value / peak.value;
    if (fall > worst.deepest) worst = { deepest: fall, peakMs: peak.timeMs, troughMs: timeMs };
    return { timeMs, fall };
  });
  return { ...worst, current: falls.at(-1)?.fall ?? 0, falls };
}
