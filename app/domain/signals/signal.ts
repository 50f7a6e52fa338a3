import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import { type Costs, direction, type Side } from "../engine/state";
import type { StrategyId } from "../strategies/catalogue";

export const SIGNAL_COSTS: Costs = { feeRate: 0.001, slippageRate: 0.0005 };

export type SignalStatus = "open" | "target" | "stop" | "expired";

/** Live signals are open, then closed. Replayed history is kept apart from both. */
export const SHELVES = ["open", "closed", "replayed"] as const;
export type Shelf = (typeof SHELVES)[number];

/** The two sides of one condition, on the candle that triggered. */
export type Figures = [left: number, right: number];

export type Signal = {
  symbol: string;
  timeframe: Timeframe;
  /** The open of the candle that triggered. The signal exists from that candle's close. */
  openTimeMs: number;
  strategy: StrategyId;
  version: number;
  side: Side;
  /** That candle's close. The fill is at the next open. */
  entry: number;
  stop: number;
  target: number;
  expiresAtMs: number;
  /** One pair for each condition of the strategy's setup. */
  figures: Figures[];
};

export type Outcome = {
  status: Exclude<SignalStatus, "open">;
  /** The close of the candle that held the exit. */
  closedAtMs: number;
  /** Both include slippage. Null when no candle came between the signal and its expiry. */
  fills: { entry: number; exit: number } | null;
  /** After fees, as a fraction of the stake. */
  netReturn: number;
  /** Set when the market's candles stopped coming: the exit is then counted at the stop. */
  unpriced?: true;
};

export function issuedAtMs(signal: Pick<Signal, "openTimeMs" | "timeframe">): number {
  return signal.openTimeMs + TIMEFRAME_MS[signal.timeframe];
}

/** `sma-cross@1`: each version of a strategy has a record of its own. */
export function versionKey({ strategy, version }: Pick<Signal, "strategy" | "version">): string {
  return `${strategy}@${version}`;
}

/** The share of the stake that the stop puts at risk: 1 R. */
export function riskFraction({ entry, stop }: Pick<Signal, "entry" | "stop">): number {
  return Math.abs(entry - stop) / entry;
}

export function netReturnOf(side: Side, fills: Outcome["fills"], feeRate: number): number {
  if (fills === null) return 0;
  const ratio = fills.exit / fills.entry;
  return direction(side) * (ratio - 1) - feeRate * (1 + ratio);
}

/** Sheds binary noise, so that stored and published figures stay short. */
export function significant(value: number, digits = 10): number {
  return Number(value.toPrecision(digits));
}
