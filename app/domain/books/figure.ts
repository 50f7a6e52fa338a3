import { type Decimal, toText, ZERO } from "../ledger/decimal";
import type { DecimalText } from "../ledger/entry";
import type { Sum } from "./snapshot";

/** Null is unknown, and makes unknown whatever it is part of. */
export type Figure = Decimal | null;

/** Drops the tail that a division leaves, far below any coin's smallest unit. */
const SIGNIFICANT_DIGITS = 30;

export function plus(a: Figure, b: Figure): Figure {
  return a && b && a.plus(b);
}

export function minus(a: Figure, b: Figure): Figure {
  return a && b && a.minus(b);
}

export function shareOf(figure: Figure, part: Decimal, whole: Decimal | DecimalText): Figure {
  return figure?.times(part).div(whole) ?? null;
}

export function figureText(figure: Decimal): DecimalText {
  return toText(figure.toSignificantDigits(SIGNIFICANT_DIGITS));
}

/** Adds up what is known, and counts the rest. */
export class Tally {
  private known = ZERO;
  private unknownCount = 0;

  add(term: Figure): void {
    if (term) this.known = this.known.plus(term);
    else this.unknownCount += 1;
  }

  addSum({ known, unknownCount }: Sum): void {
    this.known = this.known.plus(known);
    this.unknownCount += unknownCount;
  }

  toSum(): Sum {
    return { known: figureText(this.known), unknownCount: this.unknownCount };
  }
}
