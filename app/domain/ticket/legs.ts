import { Decimal, toText } from "../ledger/decimal";
import type { DecimalText, Movement } from "../ledger/entry";
import type { TradeSide } from "./size";

export interface Fill {
  side: TradeSide;
  asset: string;
  currency: string;
  quantity: DecimalText;
  price: DecimalText;
  feePercent: number;
  /** What was really charged, in place of `feePercent`. */
  feePaid?: number;
}

/** Money moves in whole cents. Null for a trade that is worth less than one. */
export function toTradeLegs(fill: Fill): Pick<Movement, "sent" | "received" | "fee"> | null {
  const { side, asset, currency, quantity, price, feePercent, feePaid } = fill;
  const amount = Decimal.mul(quantity, price).toDecimalPlaces(2);
  if (amount.isZero()) return null;
  const fee = new Decimal(feePaid ?? amount.times(feePercent).div(100)).toDecimalPlaces(2);
  const [coins, money] = [
    { asset, quantity },
    { asset: currency, quantity: toText(amount) },
  ];
  return {
    ...(side === "buy" ? { sent: money, received: coins } : { sent: coins, received: money }),
    fee: fee.isZero() ? undefined : { asset: currency, quantity: toText(fee) },
  };
}
