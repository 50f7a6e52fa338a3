import { candleOpenMs } from "../candles/timeframe";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../durations";
import type { Side, Trade } from "../engine/state";
import type { ModeLimits } from "./modes";

/** An entry is filled at the open that follows its candle: any later, and that price is gone. */
export const ENTER_WITHIN_MS = 15 * MINUTE_MS;

/** What the protections remember. Plain JSON. */
export type Watch = {
  peakEquity: number;
  dayMs: number;
  dayStartEquity: number;
  stopsInRow: number;
  /** No entry is decided before these. */
  cooldownUntilMs: number;
  dayLockUntilMs: number;
};

export type Trip =
  | { kind: "cooldown"; stops: number; untilMs: number }
  | { kind: "daily-loss"; loss: number; limit: number; untilMs: number }
  | { kind: "drawdown"; loss: number; limit: number };

export type Block =
  | "no-plan"
  | "paused"
  | "drawdown"
  | "daily-loss"
  | "cooldown"
  | "stale-data"
  | "no-shorts"
  | "exposure";

/** One closed candle, as the account lived it. */
export type Outcome = {
  openTimeMs: number;
  closeTimeMs: number;
  equityBefore: number;
  equity: number;
  trades: readonly Trade[];
};

export function startWatch(capital: number): Watch {
  return {
    peakEquity: capital,
    dayMs: 0,
    dayStartEquity: capital,
    stopsInRow: 0,
    cooldownUntilMs: 0,
    dayLockUntilMs: 0,
  };
}

/** Losses are measured at closes, open position included. */
export function watchCandle(
  before: Watch,
  outcome: Outcome,
  limits: ModeLimits,
): { watch: Watch; trips: Trip[] } {
  const { openTimeMs, closeTimeMs, equityBefore, equity, trades } = outcome;
  const dayMs = candleOpenMs("1d", openTimeMs);
  const watch = { ...before, dayMs, peakEquity: Math.max(before.peakEquity, equity) };
  if (dayMs !== before.dayMs) watch.dayStartEquity = equityBefore;
  const trips: Trip[] = [];

  // A trailing stop that ends in profit is no reason to cool down.
  for (const { reason, profit } of trades) {
    watch.stopsInRow = reason === "stop" && profit < 0 ? watch.stopsInRow + 1 : 0;
  }
  if (watch.stopsInRow >= limits.stopsBeforeCooldown) {
    watch.cooldownUntilMs = closeTimeMs + limits.cooldownHours * HOUR_MS;
    trips.push({ kind: "cooldown", stops: watch.stopsInRow, untilMs: watch.cooldownUntilMs });
    watch.stopsInRow = 0;
  }

  const dayLoss = 1 - equity / watch.dayStartEquity;
  if (dayLoss >= limits.maxDailyLoss && watch.dayLockUntilMs <= openTimeMs) {
    // A day's last candle closes at midnight. It locks the next day, or it would lock nothing.
    const untilMs = candleOpenMs("1d", closeTimeMs) + DAY_MS;
    watch.dayLockUntilMs = untilMs;
    trips.push({ kind: "daily-loss", loss: dayLoss, limit: limits.maxDailyLoss, untilMs });
  }

  const loss = 1 - equity / watch.peakEquity;
  if (loss >= limits.maxDrawdown) trips.push({ kind: "drawdown", loss, limit: limits.maxDrawdown });
  return { watch, trips };
}

/** The protection that refuses an entry decided at `atMs`, if any. */
export function findBlock(
  watch: Watch,
  { side, atMs }: { side: Side; atMs: number },
  { limits, nowMs }: { limits: ModeLimits; nowMs: number },
): Block | null {
  if (atMs < watch.dayLockUntilMs) return "daily-loss";
  if (atMs < watch.cooldownUntilMs) return "cooldown";
  if (side === "short" && !limits.allowsShorts) return "no-shorts";
  return nowMs - atMs > ENTER_WITHIN_MS ? "stale-data" : null;
}
