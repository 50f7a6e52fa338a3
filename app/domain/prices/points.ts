/** Prices at known instants, oldest first. */
export interface Points {
  timesMs: ArrayLike<number>;
  prices: ArrayLike<number>;
}

/** The index of the last time that is not after `timeMs`, or -1. */
export function indexAtOrBefore(timesMs: ArrayLike<number>, timeMs: number): number {
  let [low, high] = [0, timesMs.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((timesMs[middle] as number) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The index of the closest time, the earlier of two, or -1 if none is within `reachMs`. */
export function indexNearest(timesMs: ArrayLike<number>, timeMs: number, reachMs: number): number {
  const before = indexAtOrBefore(timesMs, timeMs);
  const sinceMs = timeMs - (timesMs[before] ?? Number.NEGATIVE_INFINITY);
  const untilMs = (timesMs[before + 1] ?? Number.POSITIVE_INFINITY) - timeMs;
  if (Math.min(sinceMs, untilMs) > reachMs) return -1;
  return sinceMs <= untilMs ? before : before + 1;
}
