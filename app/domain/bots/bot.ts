import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import type { StrategyId } from "../strategies/catalogue";
import type { Recipe } from "../strategies/recipe";
import { startTrader, type Trader } from "../strategies/trader";
import type { EquityPoint } from "./curve";
import type { ExitCause, JournalEntry } from "./journal";
import { startWatch, type Watch } from "./protections";
import { NO_TRADES, type TradeTally } from "./tally";

/** A paused or halted bot takes no entry, and still sees its position to its exit. */
export const BOT_STATUSES = ["running", "paused", "halted", "finished"] as const;
export type BotStatus = (typeof BOT_STATUSES)[number];

export const CAPITAL = { min: 100, max: 1e9, usual: 10_000 };

export type BotOrigin =
  | { kind: "published"; strategyId: string; version: number }
  | { kind: "backtest"; backtestId: string }
  /** Makes that one trade, then finishes. */
  | { kind: "signal"; strategy: StrategyId; timeframe: Timeframe; openTimeMs: number };

/** Plain JSON, never changed in place. */
export type BotState = {
  trader: Trader;
  watch: Watch;
  /** Who placed the exit order that is waiting. */
  exitCause: ExitCause | null;
  /** The last close played, and the account's value at that price. */
  price: number;
  equity: number;
  tally: TradeTally;
};

export type Bot = {
  origin: BotOrigin;
  recipe: Recipe;
  status: BotStatus;
  state: BotState;
  curve: EquityPoint[];
};

/** What became of a bot, and the lines that explain it. */
export type BotChange = Pick<Bot, "status" | "state" | "curve"> & { journal: JournalEntry[] };

export function startState(capital: number, price: number, fromMs: number): BotState {
  return {
    trader: startTrader(capital, fromMs),
    watch: startWatch(capital),
    exitCause: null,
    price,
    equity: capital,
    tally: NO_TRADES,
  };
}

/** The close of the next candle to play; null once there is nothing left to do. */
export function nextCloseMs(
  { status, state }: Pick<Bot, "status" | "state">,
  timeframe: Timeframe,
): number | null {
  return status === "finished" ? null : state.trader.untilMs + TIMEFRAME_MS[timeframe];
}
