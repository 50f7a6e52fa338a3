import type { Series } from "../candles/series";
import { kindOf, type PatternKind } from "./catalogue";
import { detectPatterns } from "./detect";
import type { Occurrence } from "./occurrence";

/** A market shows about two candlestick patterns a candle, and a chart pattern every hundred. */
export const RECENT_CANDLES: Readonly<Record<PatternKind, number>> = {
  chart: 120,
  candlestick: 10,
};

/** Oldest first. */
export function detectRecentPatterns(series: Series): Occurrence[] {
  const sinceMs = (kind: PatternKind): number =>
    series.openTimeMs.at(-RECENT_CANDLES[kind]) ?? -Infinity;
  return [...detectPatterns(series, sinceMs("chart"))].filter(
    ({ pattern, timeMs }) => timeMs >= sinceMs(kindOf(pattern)),
  );
}
