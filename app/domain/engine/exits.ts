import type { Series } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import type { Exit } from "./fills";
import { direction, type Position } from "./state";

/**
 * Where this candle ends the position, if it does. The open comes first; after it the path is
 * unknown, so the stop is taken to come before the target.
 */
export function findExit(position: Position, series: Series, index: number): Exit | null {
  const { side, stop, target, expiresAtMs } = position;
  if (stop === null && target === null && expiresAtMs === null) return null;

  const sign = direction(side);
  const timeMs = series.openTimeMs[index] as number;
  const open = series.open[index] as number;
  if (stop !== null && sign * (open - stop) <= 0) return { timeMs, price: open, reason: "stop" };
  // The exchange skipped the candle on which the position should have expired.
  if (expiresAtMs !== null && timeMs >= expiresAtMs) {
    return { timeMs, price: open, reason: "expired" };
  }
  if (target !== null && sign * (open - target) >= 0) {
    return { timeMs, price: open, reason: "target" };
  }

  const worst = (side === "long" ? series.low : series.high)[index] as number;
  const best = (side === "long" ? series.high : series.low)[index] as number;
  if (stop !== null && sign * (worst - stop) <= 0) return { timeMs, price: stop, reason: "stop" };
  if (target !== null && sign * (best - target) >= 0) {
    return { timeMs, price: target, reason: "target" };
  }
  if (expiresAtMs !== null && timeMs + TIMEFRAME_MS[series.timeframe] >= expiresAtMs) {
    return { timeMs, price: series.close[index] as number, reason: "expired" };
  }
  return null;
}
