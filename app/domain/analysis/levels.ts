import { type Series, seriesLength } from "../candles/series";
import { atr } from "../indicators/atr";
import { lastValue } from "./last-value";
import { findSwings, type Swing } from "./swings";

export type Zone = { low: number; high: number; touches: number; lastTouchMs: number };

export type Levels = {
  /** Below the close, nearest first. */
  supports: Zone[];
  /** Above the close, nearest first. */
  resistances: Zone[];
  /** The zone that the close is in. */
  current: Zone | null;
  /** The extremes of the analysed candles, confirmed as swings or not. */
  highest: number;
  lowest: number;
};

export const LEVEL_CANDLES = 30;
const SWING_REACH = 5;
const ZONE_WIDTH_IN_ATR = 0.6;
const ZONES_PER_SIDE = 3;
/** After this many candles, a lone swing counts only where its side has nothing better. */
const LONE_SWING_LIFE = 150;
/** A zone beyond this multiple of the close, either way, is of no practical use. */
const FARTHEST_RATIO = 3;

export function analyseLevels(series: Series): Levels | null {
  const close = lastValue(series.close);
  if (close === null || seriesLength(series) < LEVEL_CANDLES) return null;
  const zones = cluster(findSwings(series, SWING_REACH), ZONE_WIDTH_IN_ATR * usualRange(series))
    .map((swings) => toZone(series, swings))
    .filter(({ low, high }) => low < close * FARTHEST_RATIO && high > close / FARTHEST_RATIO);
  const recentMs = series.openTimeMs.at(-LONE_SWING_LIFE) ?? -Infinity;
  const matters = (zone: Zone): boolean => zone.touches > 1 || zone.lastTouchMs >= recentMs;
  const nearest = (side: Zone[]): Zone[] =>
    (side.some(matters) ? side.filter(matters) : side).slice(0, ZONES_PER_SIDE);
  return {
    supports: nearest(zones.filter((zone) => zone.high < close).reverse()),
    resistances: nearest(zones.filter((zone) => zone.low > close)),
    current: zones.find((zone) => zone.low <= close && close <= zone.high) ?? null,
    highest: Math.max(...series.high),
    lowest: Math.min(...series.low),
  };
}

/** The median ATR as a fraction of the price, so that one wild week does not redraw every zone. */
function usualRange(series: Series): number {
  const fractions = atr(series, 14)
    .map((range, i) => range / (series.close[i] as number))
    .filter((fraction) => !Number.isNaN(fraction))
    .sort();
  return fractions[fractions.length >> 1] as number;
}

/** Groups by rising price: the fullest band first, then what is left on each side of it. */
function cluster(swings: readonly Swing[], width: number): Swing[][] {
  const sorted = swings.toSorted((a, b) => a.price - b.price);
  let best = { start: 0, end: 0 };
  let start = 0;
  for (const [index, { price }] of sorted.entries()) {
    while ((sorted[start] as Swing).price * (1 + width) < price) start++;
    if (index + 1 - start > best.end - best.start) best = { start, end: index + 1 };
  }
  if (best.end === 0) return [];
  return [
    ...cluster(sorted.slice(0, best.start), width),
    sorted.slice(best.start, best.end),
    ...cluster(sorted.slice(best.end), width),
  ];
}

function toZone(series: Series, swings: readonly Swing[]): Zone {
  const prices = swings.map((swing) => swing.price);
  const lastIndex = Math.max(...swings.map((swing) => swing.index));
  return {
    low: Math.min(...prices),
    high: Math.max(...prices),
    touches: swings.length,
    lastTouchMs: series.openTimeMs[lastIndex] as number,
  };
}
