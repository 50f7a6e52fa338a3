import DecimalJs from "decimal.js";
import type { DecimalText } from "./entry";

/** Enough digits for a product of two amounts that each have 18 decimals. */
export const Decimal = DecimalJs.clone({ precision: 64, rounding: DecimalJs.ROUND_HALF_UP });
export type Decimal = DecimalJs;

export const ZERO: Decimal = new Decimal(0);

export function toText(value: Decimal): DecimalText {
  return value.toFixed();
}
