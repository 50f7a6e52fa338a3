import { fillEntry } from "../engine/fills";
import { type Costs, type EngineState, type EntryOrder, equityAt } from "../engine/state";
import type { Reason, JournalEntry as TraderEntry } from "../strategies/trader";
import type { BotEvent, ExitCause } from "./journal";
import type { Block } from "./protections";

/** An account at the close on which an order is decided. */
export type Moment = { account: EngineState; price: number; costs: Costs };

/** Below this share of the equity, the room left under the cap is not worth an order. */
const MIN_ROOM = 0.001;

/** The engine applies `maxAmount` at the fill, so that no gap can take a position past it. */
export function capExposure(
  order: EntryOrder,
  { account, price }: Omit<Moment, "costs">,
  maxExposure: number,
): EntryOrder | Block {
  if (maxExposure >= 1) return order;
  const equity = equityAt(account, price);
  const held = order.adds ? (account.position?.quantity ?? 0) * price : 0;
  const maxAmount = maxExposure * equity - held;
  return maxAmount > MIN_ROOM * equity ? { ...order, maxAmount } : "exposure";
}

export function entryPlaced(order: EntryOrder, moment: Moment, reasons: Reason[]): BotEvent {
  const { side, stop, target, expiresAtMs } = order;
  const { maxAmount: _, ...uncapped } = order;
  const quantity = estimateQuantity(order, moment);
  const isCapped = quantity < estimateQuantity(uncapped, moment);
  const bracket = { stop, target, expiresAtMs };
  return {
    kind: "entry-placed",
    side,
    price: moment.price,
    quantity,
    isCapped,
    reasons,
    ...bracket,
  };
}

export function exitPlaced(
  { account: { position }, price }: Omit<Moment, "costs">,
  cause: ExitCause,
  reasons: Reason[] = [],
): BotEvent[] {
  if (!position) return [];
  const { side, quantity } = position;
  return [{ kind: "exit-placed", cause, side, price, quantity, reasons }];
}

/** What the strategy did on a candle, as lines of a bot's journal. */
export function retell(
  event: TraderEntry["event"],
  moment: Moment,
  exitCause: ExitCause | null,
): BotEvent[] {
  switch (event.kind) {
    case "entered":
      return [{ kind: "entered", lot: event.position }];
    case "added":
      return [{ kind: "entered", lot: event.lot }];
    case "exited":
      return [{ ...event, cause: event.trade.reason === "order" ? exitCause : null }];
    case "skipped":
      return [{ ...event, cause: event.cause as Block | "no-bracket" }];
    case "ordered": {
      const { order, reasons } = event;
      if (order.kind === "enter") return [entryPlaced(order, moment, reasons)];
      const reversal = order.reverse ? [entryPlaced(order.reverse, moment, reasons)] : [];
      return [...exitPlaced(moment, "rule", reasons), ...reversal];
    }
    default:
      return [event];
  }
}

function estimateQuantity(order: EntryOrder, { account, price, costs }: Moment): number {
  // A reversal spends what closing the position brings back.
  const cash = order.adds ? account.cash : equityAt(account, price);
  const { state } = fillEntry(cash, order, { timeMs: order.placedAtMs, price }, costs);
  return state.position?.quantity ?? 0;
}
