import { type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter } from "../candles/slice";
import { candlesticksAt } from "../patterns/candlesticks/detect";
import { kindOf } from "../patterns/catalogue";
import { detectChartPatterns } from "../patterns/chart/detect";
import type { Occurrence } from "../patterns/occurrence";

type Wanted = Pick<Occurrence, "pattern" | "direction">;

/** Lets several recipes on one market search for a pattern once. */
export type PatternMemo = Map<string, number[]>;

/** Patterns are slow to find, so the candles before `fromIndex` are left at 0. */
export type PatternSearch = { fromIndex: number; patterns: PatternMemo };

export function patternLine(series: Series, wanted: Wanted, search: PatternSearch): Float64Array {
  const { fromIndex, patterns } = search;
  const { openTimeMs } = series;
  const key = [wanted.pattern, wanted.direction, openTimeMs[fromIndex], openTimeMs.at(-1)].join();
  const timesMs = patterns.get(key) ?? findTimes(series, wanted, fromIndex);
  patterns.set(key, timesMs);

  const line = new Float64Array(seriesLength(series));
  for (const timeMs of timesMs) line[indexAtOrAfter(series, timeMs)] = 1;
  return line;
}

function findTimes(series: Series, wanted: Wanted, fromIndex: number): number[] {
  const isWanted = ({ pattern, direction }: Occurrence): boolean =>
    pattern === wanted.pattern && direction === wanted.direction;
  if (kindOf(wanted.pattern) === "chart") {
    const found = detectChartPatterns(series, fromIndex).filter(isWanted);
    return found.map(({ timeMs }) => timeMs);
  }
  return Array.from(series.openTimeMs.subarray(fromIndex)).filter((_, i) =>
    candlesticksAt(series, fromIndex + i).some(isWanted),
  );
}
