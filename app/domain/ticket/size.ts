import { Decimal, ZERO } from "../ledger/decimal";

export const TRADE_SIDES = ["buy", "sell"] as const;
export type TradeSide = (typeof TRADE_SIDES)[number];

/** Prices are in one currency. `feeRate` is paid on the way in and again on the way out. */
export interface Trade {
  side: TradeSide;
  entry: Decimal;
  feeRate: Decimal;
}

/** What else bounds a size. One that is unknown, or does not apply, is left out. */
export interface Bounds {
  cash?: Decimal;
  held: Decimal;
}

export type Cap = "cash" | "holding";

export interface Size {
  quantity: Decimal;
  /** The quantity before any cap. */
  wanted: Decimal;
  cappedBy: Cap | null;
}

const SIGNIFICANT_DIGITS = 4;

/** What one coin gains, or loses, if the trade is undone at `exit`, after both fees. */
export function resultPerCoin({ side, entry, feeRate }: Trade, exit: Decimal): Decimal {
  const move = side === "buy" ? exit.minus(entry) : entry.minus(exit);
  return move.minus(feeRate.times(entry.plus(exit)));
}

/** The quantity that loses `risk` at the stop, which must lie on the losing side of the entry. */
export function quantityForRisk(trade: Trade, stop: Decimal, risk: Decimal): Decimal {
  return roundDownToLot(risk.div(resultPerCoin(trade, stop).neg()), trade.entry);
}

export function capSize(trade: Trade, wanted: Decimal, { cash, held }: Bounds): Size {
  const { side, entry, feeRate } = trade;
  const affordable = cash && roundDownToLot(cash.div(entry.times(feeRate.plus(1))), entry);
  const ceiling = side === "sell" ? held : affordable;
  if (!ceiling?.lt(wanted)) return { quantity: wanted, wanted, cappedBy: null };
  return { quantity: ceiling, wanted, cappedBy: side === "sell" ? "holding" : "cash" };
}

/** How much more may be bought before the asset is worth `maxPosition`. */
export function roomUnder({ entry }: Trade, maxPosition: Decimal, held: Decimal): Decimal {
  return roundDownToLot(maxPosition.div(entry).minus(Decimal.max(held, 0)), entry);
}

/** Short enough to type on an exchange: it drops less than one unit of currency, and under 0.1 %. */
function roundDownToLot(quantity: Decimal, price: Decimal): Decimal {
  if (quantity.lte(0)) return ZERO;
  const decimals = Math.max(0, price.e + 1, SIGNIFICANT_DIGITS - 1 - quantity.e);
  return quantity.toDecimalPlaces(decimals, Decimal.ROUND_DOWN);
}
