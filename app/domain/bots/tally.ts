import { tradeReturn } from "../backtests/metrics";
import type { Trade } from "../engine/state";

/** Running totals over closed trades. Returns are fractions of each stake, after costs. */
export type TradeTally = { count: number; wins: number; totalReturn: number };

export const NO_TRADES: TradeTally = { count: 0, wins: 0, totalReturn: 0 };

export function addTrade({ count, wins, totalReturn }: TradeTally, trade: Trade): TradeTally {
  return {
    count: count + 1,
    wins: wins + Number(trade.profit > 0),
    totalReturn: totalReturn + tradeReturn(trade),
  };
}
