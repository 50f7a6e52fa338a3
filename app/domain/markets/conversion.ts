import type { Currency } from "../accounts/preferences";
import { DAY_MS } from "../durations";
import type { RateSource } from "./sources";

export type DatedRate = { dayMs: number; usdPerEur: number; source: RateSource };

/** `rate` is the one that was used; null when none was needed, or none was known. */
export type Conversion = { currency: Currency; price: number | null; rate: DatedRate | null };

/** Covers the ECB's longest break, at Easter. An older rate is no rate. */
export const RATE_LIFE_MS = 7 * DAY_MS;

const CURRENCY_OF_QUOTE: ReadonlyMap<string, Currency> = new Map([
  ["EUR", "EUR"],
  ["USD", "USD"],
  ["USDT", "USD"],
  ["USDC", "USD"],
]);

export function currencyOfQuote(quote: string): Currency | undefined {
  return CURRENCY_OF_QUOTE.get(quote);
}

export function countsAsDollar(quote: string): boolean {
  return quote !== "USD" && CURRENCY_OF_QUOTE.get(quote) === "USD";
}

export function convertPrice(
  { price, quote }: { price: number; quote: string },
  currency: Currency,
  rate: DatedRate | null,
): Conversion {
  const from = CURRENCY_OF_QUOTE.get(quote);
  if (from === currency) return { currency, price, rate: null };
  if (!from || !rate) return { currency, price: null, rate: null };
  const converted = currency === "EUR" ? price / rate.usdPerEur : price * rate.usdPerEur;
  return { currency, price: converted, rate };
}
