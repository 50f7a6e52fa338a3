import type { Series } from "../candles/series";
import { findExit } from "./exits";
import { fillAddition, fillEntry, fillExit, type Quote } from "./fills";
import {
  type Costs,
  type EngineState,
  type Order,
  openAccount,
  placeOrder,
  type Transition,
} from "./state";

/**
 * Takes an account through the closed candle at `index`. Null means that nothing happened, so a
 * quiet candle allocates nothing. A candle given twice, or older than the state, is quiet.
 */
export function step(
  state: EngineState,
  series: Series,
  index: number,
  costs: Costs,
): Transition | null {
  const { cash, position, order } = state;
  const timeMs = series.openTimeMs[index] as number;
  if (position !== null && timeMs < position.entryTimeMs) return null;

  if (order !== null && timeMs >= order.placedAtMs) {
    const filled = fillOrder(state, order, { timeMs, price: series.open[index] as number }, costs);
    // The candle of a fill can also hold the entry that reverses it, and that entry's exit.
    const next = step(filled.state, series, index, costs);
    return next ? { state: next.state, events: [...filled.events, ...next.events] } : filled;
  }
  if (position === null) return null;
  const exit = findExit(position, series, index);
  return exit === null ? null : fillExit(cash, position, exit, costs);
}

function fillOrder(account: EngineState, order: Order, quote: Quote, costs: Costs): Transition {
  const { cash, position } = account;
  if (order.kind === "enter") {
    return position === null
      ? fillEntry(cash, order, quote, costs)
      : fillAddition(cash, position, order, quote, costs);
  }
  if (position === null) return { state: openAccount(cash), events: [] };
  const exit = { timeMs: quote.timeMs, price: quote.price, reason: "order" } as const;
  const { state, events } = fillExit(cash, position, exit, costs);
  return { state: order.reverse ? placeOrder(state, order.reverse) : state, events };
}
