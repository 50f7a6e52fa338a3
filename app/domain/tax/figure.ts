import { type Decimal, ZERO } from "../ledger/decimal";
import type { DecimalText } from "../ledger/entry";

/** Euros. Null is unknown, and so is anything computed from it. */
export type Figure = Decimal | null;

export function sum(...terms: Figure[]): Figure {
  return terms.reduce<Figure>((total, term) => total && term && total.plus(term), ZERO);
}

export function less(figure: Figure, deducted: Figure): Figure {
  return figure && deducted && figure.minus(deducted);
}

/** Figures keep every decimal until they are shown. */
export function toCents(figure: Decimal): DecimalText;
export function toCents(figure: Figure): DecimalText | null;
export function toCents(figure: Figure): DecimalText | null {
  // Rounding first keeps a tiny loss from reading "-0.00".
  return figure?.toDecimalPlaces(2).toFixed(2) ?? null;
}
