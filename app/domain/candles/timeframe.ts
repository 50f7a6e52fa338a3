import { DAY_MS, HOUR_MS } from "../durations";

/** Finest first. */
export const TIMEFRAMES = ["1h", "4h", "1d"] as const;
export type Timeframe = (typeof TIMEFRAMES)[number];

export const TIMEFRAME_MS: Readonly<Record<Timeframe, number>> = {
  "1h": HOUR_MS,
  "4h": 4 * HOUR_MS,
  "1d": DAY_MS,
};

export function isTimeframe(text: string): text is Timeframe {
  return Object.hasOwn(TIMEFRAME_MS, text);
}

/** The open of the candle that contains this instant. Days start at 00:00 UTC. */
export function candleOpenMs(timeframe: Timeframe, timeMs: number): number {
  return Math.floor(timeMs / TIMEFRAME_MS[timeframe]) * TIMEFRAME_MS[timeframe];
}
