import type { Sum } from "~/domain/books/snapshot";
import { isCurrency } from "~/domain/ledger/currencies";
import type { Amount, DecimalText } from "~/domain/ledger/entry";
import { formatNumber, type NumberOptions, UNKNOWN, withCurrency } from "../format";

/** « 1 234,56 », with every digit: a quantity never passes through a float. */
export function formatQuantity(quantity: DecimalText, minDecimals = 0): string {
  const [whole = "", fraction = ""] = quantity.split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, "\u00a0");
  const decimals = fraction.padEnd(minDecimals, "0");
  return decimals ? `${grouped},${decimals}` : grouped;
}

/** « 0,5 BTC », « 1 200,00 € ». */
export function formatAmount({ asset, quantity }: Amount): string {
  return withCurrency(formatQuantity(quantity, isCurrency(asset) ? 2 : 0), asset);
}

export function formatMoney(
  amount: DecimalText | number | null,
  currency: string,
  options: NumberOptions = {},
): string {
  if (amount === null) return UNKNOWN;
  return withCurrency(formatNumber(Number(amount), { decimals: 2, ...options }), currency);
}

/** Null when no term is known: that sum is not zero. */
export function knownPart({ known, unknownCount }: Sum): DecimalText | null {
  return unknownCount > 0 && Number(known) === 0 ? null : known;
}
