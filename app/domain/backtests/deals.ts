import type { ExitReason, Side } from "../engine/state";
import { tradeReturn } from "./metrics";
import type { Dealings } from "./play-market";

/** A line of the table of trades. `exit` is null for what is still held. */
export type Deal = {
  side: Side;
  quantity: number;
  entryTimeMs: number;
  entryPrice: number;
  fees: number;
  exit: {
    timeMs: number;
    price: number;
    reason: ExitReason;
    profit: number;
    change: number;
  } | null;
};

/** Oldest first. */
export function listDeals({ trades, open }: Dealings): Deal[] {
  const closed = trades.map((trade): Deal => {
    const { exitTimeMs: timeMs, exitPrice: price, reason, profit, ...entry } = trade;
    return { ...entry, exit: { timeMs, price, reason, profit, change: tradeReturn(trade) } };
  });
  const held = open.map(({ side, quantity, entryTimeMs, entryPrice, entryFee: fees }) => ({
    side,
    quantity,
    entryTimeMs,
    entryPrice,
    fees,
    exit: null,
  }));
  return [...closed, ...held];
}
