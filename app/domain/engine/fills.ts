import {
  type Costs,
  direction,
  type EngineState,
  type EntryOrder,
  type ExitReason,
  type Position,
  type Transition,
} from "./state";

/** The market's price, before slippage, and the open of its candle. */
export type Quote = { timeMs: number; price: number };
export type Exit = Quote & { reason: ExitReason };

export function fillEntry(cash: number, order: EntryOrder, quote: Quote, costs: Costs): Transition {
  const { side, stop, target, expiresAtMs } = order;
  if (expiresAtMs !== null && quote.timeMs >= expiresAtMs) return cancel(cash, "expired");

  const entryPrice = quote.price * (1 + direction(side) * costs.slippageRate);
  const most = (order.maxAmount ?? cash) / (entryPrice * (1 + costs.feeRate));
  const quantity = Math.min(sizeOrder(cash, order, entryPrice, costs.feeRate), most);
  if (!(quantity > 0 && Number.isFinite(quantity))) return cancel(cash, "no-size");

  const entryFee = quantity * entryPrice * costs.feeRate;
  const entryTimeMs = quote.timeMs;
  const position = { side, quantity, entryTimeMs, entryPrice, entryFee, stop, target, expiresAtMs };
  const left = cash - direction(side) * quantity * entryPrice - entryFee;
  return { state: { cash: left, position, order: null }, events: [{ kind: "entered", position }] };
}

export function fillAddition(
  cash: number,
  held: Position,
  order: EntryOrder,
  quote: Quote,
  costs: Costs,
): Transition {
  const { state, events } = fillEntry(cash, order, quote, costs);
  const lot = state.position;
  if (lot === null) return { state: { cash, position: held, order: null }, events };
  const quantity = held.quantity + lot.quantity;
  const entryPrice = (held.quantity * held.entryPrice + lot.quantity * lot.entryPrice) / quantity;
  const position = { ...held, quantity, entryPrice, entryFee: held.entryFee + lot.entryFee };
  return {
    state: { cash: state.cash, position, order: null },
    events: [{ kind: "added", position, lot }],
  };
}

export function fillExit(cash: number, position: Position, exit: Exit, costs: Costs): Transition {
  const { side, quantity, entryTimeMs, entryPrice, entryFee } = position;
  const exitPrice = exit.price * (1 - direction(side) * costs.slippageRate);
  const exitFee = quantity * exitPrice * costs.feeRate;
  const fees = entryFee + exitFee;
  const trade = {
    side,
    quantity,
    entryTimeMs,
    entryPrice,
    exitTimeMs: exit.timeMs,
    exitPrice,
    reason: exit.reason,
    fees,
    profit: direction(side) * quantity * (exitPrice - entryPrice) - fees,
  };
  const left = cash + direction(side) * quantity * exitPrice - exitFee;
  return {
    state: { cash: left, position: null, order: null },
    events: [{ kind: "exited", trade }],
  };
}

function cancel(cash: number, reason: "expired" | "no-size"): Transition {
  const state: EngineState = { cash, position: null, order: null };
  return { state, events: [{ kind: "cancelled", reason }] };
}

function sizeOrder(cash: number, order: EntryOrder, price: number, feeRate: number): number {
  const { sizing, stop, side } = order;
  const unitCost = price * (1 + feeRate);
  switch (sizing.kind) {
    case "cash":
      return (cash * Math.min(sizing.fraction, 1)) / unitCost;
    case "amount":
      return Math.min(sizing.amount, cash) / unitCost;
    case "risk": {
      const unitRisk = stop === null ? 0 : direction(side) * (price - stop);
      return unitRisk > 0 ? Math.min((cash * sizing.fraction) / unitRisk, cash / unitCost) : 0;
    }
  }
}
