import { allocateSeries, COLUMNS, type Series, seriesLength } from "./series";
import { indexAtOrAfter, sliceByIndex } from "./slice";
import type { Timeframe } from "./timeframe";

/** Joins series that follow one another in time. */
export function concatSeries(timeframe: Timeframe, parts: readonly Series[]): Series {
  const length = parts.reduce((sum, part) => sum + seriesLength(part), 0);
  const joined = allocateSeries(timeframe, length);
  let offset = 0;
  for (const part of parts) {
    for (const name of COLUMNS) joined[name].set(part[name], offset);
    offset += seriesLength(part);
  }
  return joined;
}

/** Every candle of either series. Where both have one, `preferred` wins. */
export function mergeSeries(base: Series, preferred: Series): Series {
  if (base.timeframe !== preferred.timeframe) {
    throw new TypeError(`Cannot merge ${preferred.timeframe} candles into ${base.timeframe}`);
  }
  const runs: Series[] = [];
  let inBase = 0;
  let inPreferred = 0;
  while (inBase < seriesLength(base) || inPreferred < seriesLength(preferred)) {
    const baseMs = base.openTimeMs[inBase] ?? Infinity;
    const preferredMs = preferred.openTimeMs[inPreferred] ?? Infinity;
    if (baseMs < preferredMs) {
      const end = indexAtOrAfter(base, preferredMs);
      runs.push(sliceByIndex(base, inBase, end));
      inBase = end;
      continue;
    }
    const start = inPreferred;
    for (; inPreferred < seriesLength(preferred); inPreferred++) {
      const lagMs =
        (base.openTimeMs[inBase] ?? Infinity) - (preferred.openTimeMs[inPreferred] as number);
      if (lagMs < 0) break;
      if (lagMs === 0) inBase++;
    }
    runs.push(sliceByIndex(preferred, start, inPreferred));
  }
  return concatSeries(base.timeframe, runs);
}
