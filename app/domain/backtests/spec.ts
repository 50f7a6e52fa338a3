import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import type { Recipe } from "../strategies/recipe";

export const BACKTEST_STATUSES = ["queued", "running", "done", "failed", "cancelled"] as const;
export type BacktestStatus = (typeof BACKTEST_STATUSES)[number];

export const BACKTEST_FAILURES = ["no-candles", "too-many-trades", "interrupted"] as const;
export type BacktestFailure = (typeof BACKTEST_FAILURES)[number];

export const BACKTEST_LIMITS = {
  markets: 10,
  /** On each market: eleven years of hours. */
  candles: 100_000,
  /** Over all the markets of a run. */
  trades: 10_000,
  unfinished: 5,
  saved: 200,
  perHour: 120,
  compared: 4,
};

/** Each market trades an equal share of the capital, on an account of its own. */
export type BacktestSpec = {
  recipe: Recipe;
  symbols: string[];
  timeframe: Timeframe;
  /** In `quote`, the currency of every market. */
  capital: number;
  quote: string;
  /** On the timeframe's grid, and within what was stored when the run was asked for. */
  fromMs: number;
  toMs: number;
};

const HELD_OUT_SHARE = 0.3;

export function isUnfinished(status: BacktestStatus): boolean {
  return status === "queued" || status === "running";
}

/** How many candles the period has room for, gaps included. */
export function slotCount({ fromMs, toMs, timeframe }: BacktestSpec): number {
  return (toMs - fromMs) / TIMEFRAME_MS[timeframe];
}

/** Where the last part of the period, which is judged apart, begins. */
export function heldOutFromMs(spec: BacktestSpec): number {
  const slots = Math.ceil(slotCount(spec) * (1 - HELD_OUT_SHARE));
  return spec.fromMs + slots * TIMEFRAME_MS[spec.timeframe];
}

export function stakeOf({ capital, symbols }: BacktestSpec): number {
  return capital / symbols.length;
}
