import { Decimal, toText, ZERO } from "../ledger/decimal";
import type { DecimalText } from "../ledger/entry";
import { toCents } from "../tax/figure";
import { isOnLosingSide } from "./drift";
import {
  type Cap,
  capSize,
  quantityForRisk,
  resultPerCoin,
  roomUnder,
  type Trade,
  type TradeSide,
} from "./size";

/** What the member asks, and what is known of them, all in one currency. */
export interface Order {
  side: TradeSide;
  entry?: number;
  stop?: number;
  target?: number;
  feePercent: number;
  /** The loss accepted at the stop. */
  risk?: number;
  /** For a sale, in place of a size by risk. */
  quantity?: number;
  cash?: number;
  maxPosition?: number;
  held: DecimalText;
}

export type OrderProblem = "no-entry" | "no-stop" | "no-size" | "no-risk" | "stop" | "target";

export interface Plan {
  entry: number;
  quantity: DecimalText;
  /** The quantity before any cap. */
  wanted: DecimalText;
  cappedBy: Cap | null;
  /** Set when a purchase passes the member's maximum position: the quantity that would not. */
  withinMax: DecimalText | null;
  /** Quantity times entry, before the fee. */
  amount: DecimalText;
  fee: DecimalText;
  /** Both fees included. For a sale: what buying back at that level would lose or gain. */
  lossAtStop: DecimalText | null;
  gainAtTarget: DecimalText | null;
}

export function planOrder(order: Order): Plan | OrderProblem {
  const { side, entry, stop, target, cash, maxPosition } = order;
  if (entry === undefined) return "no-entry";
  if (stop !== undefined && !isOnLosingSide(side, entry, stop)) return "stop";
  if (target !== undefined && !isOnLosingSide(side, target, entry)) return "target";

  const trade = { side, entry: new Decimal(entry), feeRate: Decimal.div(order.feePercent, 100) };
  const wanted = wantedQuantity(trade, order);
  if (typeof wanted === "string") return wanted;
  const { quantity, cappedBy } = capSize(trade, wanted, {
    cash: cash === undefined ? undefined : new Decimal(cash),
    held: Decimal.max(order.held, ZERO),
  });
  const room =
    side === "buy" && maxPosition
      ? roomUnder(trade, new Decimal(maxPosition), new Decimal(order.held))
      : null;

  const amount = quantity.times(entry);
  const resultAt = (exit: number): Decimal =>
    resultPerCoin(trade, new Decimal(exit)).times(quantity);
  return {
    entry,
    quantity: toText(quantity),
    wanted: toText(wanted),
    cappedBy,
    withinMax: room?.lt(quantity) ? room.toFixed() : null,
    amount: toCents(amount),
    fee: toCents(amount.times(trade.feeRate)),
    lossAtStop: stop === undefined ? null : toCents(resultAt(stop).neg()),
    gainAtTarget: target === undefined ? null : toCents(resultAt(target)),
  };
}

function wantedQuantity(trade: Trade, order: Order): Decimal | OrderProblem {
  const { side, quantity, stop, risk } = order;
  if (side === "sell" && quantity !== undefined) return new Decimal(quantity);
  if (stop === undefined) return side === "sell" ? "no-size" : "no-stop";
  if (risk === undefined) return "no-risk";
  return quantityForRisk(trade, new Decimal(stop), new Decimal(risk));
}
