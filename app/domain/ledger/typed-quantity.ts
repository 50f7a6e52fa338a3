import { parseTypedNumber } from "../typed-number";
import { Decimal, toText } from "./decimal";
import type { DecimalText } from "./entry";

export const MAX_QUANTITY_DIGITS = 18;

export type QuantityProblem = "not-a-number" | "not-positive" | "too-many-digits";

/** Reads `1 234,56` as `parseTypedNumber` does, but keeps every digit. */
export function parseTypedQuantity(typed: string): DecimalText | { problem: QuantityProblem } {
  if (parseTypedNumber(typed) === null) return { problem: "not-a-number" };
  const quantity = new Decimal(typed.replace(/\s/g, "").replace(",", "."));
  if (quantity.lte(0)) return { problem: "not-positive" };
  const fits = quantity.e < MAX_QUANTITY_DIGITS && quantity.dp() <= MAX_QUANTITY_DIGITS;
  return fits ? toText(quantity) : { problem: "too-many-digits" };
}
