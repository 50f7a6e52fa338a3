import type { Series } from "../candles/series";
import { candleOpenMs, TIMEFRAME_MS } from "../candles/timeframe";
import { DAY_MS } from "../durations";

/** Coinbase's first year. */
const DAILY_DEPTH_FROM_MS = Date.UTC(2015, 0, 1);
const HOURLY_DEPTH_MS = 365 * DAY_MS;

export type Backfill = {
  timeframe: "1h" | "1d";
  kind: "gap" | "depth";
  fromMs: number;
  toMs: number;
  joinPrice: number;
};

/**
 * What is left to fetch before `fresh`, which came from an exchange that serves its `window` latest
 * candles. A hole inside that window is the exchange's own, and stays. Coinbase has no 4 h candles:
 * those come from its hours.
 */
export function planBackfill(
  fresh: Series,
  { storedUntilMs, window, nowMs }: { storedUntilMs?: number; window: number; nowMs: number },
): Backfill | null {
  const { timeframe } = fresh;
  const [toMs, joinPrice] = [fresh.openTimeMs[0], fresh.open[0]];
  if (timeframe === "4h" || toMs === undefined || joinPrice === undefined) return null;

  if (storedUntilMs === undefined) {
    const yearAgoMs = candleOpenMs("1d", nowMs - HOURLY_DEPTH_MS);
    const fromMs = timeframe === "1d" ? DAILY_DEPTH_FROM_MS : yearAgoMs;
    return fromMs < toMs ? { timeframe, kind: "depth", fromMs, toMs, joinPrice } : null;
  }
  const windowFromMs = candleOpenMs(timeframe, nowMs) - (window - 1) * TIMEFRAME_MS[timeframe];
  if (storedUntilMs >= Math.min(toMs, windowFromMs)) return null;
  return { timeframe, kind: "gap", fromMs: storedUntilMs, toMs, joinPrice };
}
