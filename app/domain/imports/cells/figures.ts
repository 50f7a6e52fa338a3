import { type DecimalMark, withDecimalPoint } from "../../history/numbers";
import { Decimal, toText } from "../../ledger/decimal";
import type { DecimalText } from "../../ledger/entry";
import { MAX_QUANTITY_DIGITS } from "../../ledger/typed-quantity";

/** A number cell cut from its sign and from the currency written beside it. */
export type Figure = { digits: string; isNegative: boolean; unit: string };

const PLAIN = /^\d+(?:\.\d+)?$/;
const CANONICAL = /^(?:0|[1-9]\d{0,17})(?:\.\d{0,17}[1-9])?$/;
const DRESSED =
  /^([-+(]?) ?([^\d\s.,()+-]{0,5}) ?([-+]?) ?([\d.,](?:[\d.,\s'’]*\d)?\.?(?:e[+-]?\d{1,3})?) ?([^\d\s.,()+-]{0,10}) ?([-)]?)$/i;
const LONGEST_CELL = 100;

/** Reads `-€1,234.50`, `(12,5 CZK)` and `12.5-`. */
export function splitFigure(cell: string): Figure | null {
  if (cell.length > LONGEST_CELL) return null;
  if (PLAIN.test(cell)) return { digits: cell, isNegative: false, unit: "" };
  const match = DRESSED.exec(
    cell.normalize("NFKC").replace(/^'/, "").replace(/\s/g, " ").replace(/[−–]/g, "-"),
  );
  if (!match) return null;
  const [, opening, before = "", sign, digits = "", after = "", closing] = match;
  const signs = `${opening}${sign}${closing}`;
  if (!["", "+", "-", "()"].includes(signs) || (before && after)) return null;
  return { digits, isNegative: signs === "-" || signs === "()", unit: before || after };
}

/** The mark that alone explains the digits; `either` if both do and disagree; null if it does not matter. */
export function markOf(digits: string): DecimalMark | "either" | null {
  const [withPoint, withComma] = [withDecimalPoint(digits, "."), withDecimalPoint(digits, ",")];
  if (withPoint === withComma) return null;
  if (withPoint && withComma) return "either";
  return withPoint ? "." : ",";
}

/** Exact to 18 decimals, which is as fine as any coin is cut. Null for what is not a number. */
export function toDecimal(digits: string, mark: DecimalMark): DecimalText | null {
  const text = withDecimalPoint(digits, mark);
  if (text === null) return null;
  const short = PLAIN.test(text) && text.includes(".") ? text.replace(/\.?0*$/, "") : text;
  if (CANONICAL.test(short)) return short;
  const value = new Decimal(text).toDecimalPlaces(MAX_QUANTITY_DIGITS);
  return value.e < MAX_QUANTITY_DIGITS ? toText(value) : null;
}

/** For a number inside a text, which no spreadsheet rewrites: `1,234` is a thousand and more. */
export function embeddedDecimal(digits: string): DecimalText | null {
  return digits.length > LONGEST_CELL
    ? null
    : toDecimal(digits, markOf(digits) === "," ? "," : ".");
}

export function isNegative(figure: DecimalText): boolean {
  return figure.startsWith("-");
}

export function absolute(figure: DecimalText): DecimalText {
  return isNegative(figure) ? figure.slice(1) : figure;
}

export function times(quantity: DecimalText, price: DecimalText): DecimalText {
  return toText(new Decimal(quantity).times(price).toDecimalPlaces(MAX_QUANTITY_DIGITS));
}
