import { type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter } from "../candles/slice";
import { candlesticksAt } from "../patterns/candlesticks/detect";
import { kindOf } from "../patterns/catalogue";
import { detectChartPatterns } from "../patterns/chart/detect";
import type { Occurrence } from "../patterns/occurrence";

type Wanted = Pick<Occurrence, "pattern" | "direction">;

/** Patterns are slow to find, so the candles before `fromIndex` are left at 0. */
export function patternLine(series: Series, wanted: Wanted, fromIndex: number): Float64Array {
  const line = new Float64Array(seriesLength(series));
  const isWanted = ({ pattern, direction }: Occurrence): boolean =>
    pattern === wanted.pattern && direction === wanted.direction;

  if (kindOf(wanted.pattern) === "chart") {
    const found = detectChartPatterns(series, fromIndex).filter(isWanted);
    for (const { timeMs } of found) line[indexAtOrAfter(series, timeMs)] = 1;
    return line;
  }
  for (let i = fromIndex; i < line.length; i++) {
    if (candlesticksAt(series, i).some(isWanted)) line[i] = 1;
  }
  return line;
}
