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

/**
 * What a market's page marks, newest first: its recent chart patterns, and the latest candlestick
 * that points somewhere. Marking every candlestick would bury the chart.
 */
export function patternsToMark(series: Series): Occurrence[] {
  const recent = detectRecentPatterns(series).reverse();
  const latest = recent.find(({ drawing, direction }) => !drawing && direction !== "neutral");
  return recent.filter((found) => found.drawing || found === latest);
}
