import { type Figure, plus } from "../books/figure";
import { type Decimal, ZERO } from "../ledger/decimal";
import type { DecimalText } from "../ledger/entry";

export function sum(...terms: Figure[]): Figure {
  return terms.reduce(plus, ZERO);
}

/** Figures keep every decimal until they are shown. */
export function toCents(figure: Decimal): DecimalText;
export function toCents(figure: Figure): DecimalText | null;
export function toCents(figure: Figure): DecimalText | null {
  // Rounding first keeps a tiny loss from reading "-0.00".
  return figure?.toDecimalPlaces(2).toFixed(2) ?? null;
}
