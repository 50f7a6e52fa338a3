import type { Currency } from "~/domain/accounts/preferences";
import { keepBooks } from "~/domain/books/keep-books";
import { DAY_MS } from "~/domain/durations";
import type { Entry } from "~/domain/ledger/entry";
import { settle } from "~/domain/ledger/settle";
import { dailyValues } from "~/domain/portfolio/daily-values";
import { measurePerformance } from "~/domain/portfolio/performance";
import { valueBooks } from "~/domain/portfolio/value";
import { createPriceBook } from "~/domain/prices/price-book";
import { NO_PRICES, type PriceData, withoutSimulation } from "~/domain/prices/price-data";

export const START_MS = Date.UTC(2024, 0, 1);

/** Day 0 is 1 January 2024. An entry is at 18:00, so that its day's close is the nearest. */
export function onDay(day: number, hour = 18): number {
  return START_MS + day * DAY_MS + hour * 3_600_000;
}

export function amount(text: string) {
  const [quantity, asset] = text.split(" ");
  return { asset, quantity };
}

/** `entry(3, "buy", { sent: "100 EUR", received: "1 SOL" })`. */
export function entry(day: number, kind: string, { sent, received, fee, worth, ...rest }): Entry {
  const amounts = Object.entries({ sent, received, fee, worth }).filter(([, text]) => text);
  return {
    id: crypto.randomUUID(),
    portfolioId: "main",
    importId: null,
    timeMs: onDay(day),
    kind,
    account: "Kraken",
    ...Object.fromEntries(amounts.map(([part, text]) => [part, amount(text)])),
    ...rest,
  };
}

export const buy = (day, received, sent, rest = {}) =>
  entry(day, "buy", { received, sent, ...rest });
export const sell = (day, sent, received, rest = {}) =>
  entry(day, "sell", { received, sent, ...rest });
export const swap = (day, sent, received, rest = {}) =>
  entry(day, "swap", { received, sent, ...rest });
export const deposit = (day, received, rest = {}) => entry(day, "deposit", { received, ...rest });
export const withdraw = (day, sent, rest = {}) => entry(day, "withdrawal", { sent, ...rest });

/** `{ "BTC-EUR": [closes of days 0, 1…] }`. A null close is a day without a candle. */
export function market(closes: Record<string, (number | null)[]>, rest = {}): PriceData {
  const markets = Object.entries(closes).map(([symbol, all]) => {
    const [base, quote] = symbol.split("-");
    const timesMs = all.flatMap((close, day) => (close === null ? [] : [onDay(day + 1, 0)]));
    const prices = all.filter((close) => close !== null);
    const latest = { price: prices.at(-1), atMs: timesMs.at(-1), source: "csv-file" };
    return { base, quote, closes: { timesMs, prices }, latest };
  });
  return { ...NO_PRICES, markets, ...rest };
}

type Reading = { currency?: Currency; portfolioId?: string; dayCount?: number };

export function read(entries: Entry[], data = NO_PRICES, reading: Reading = {}) {
  const { currency = "EUR", portfolioId = "main", dayCount } = reading;
  const kept = keepBooks(settle(entries), createPriceBook(withoutSimulation(data)), currency);
  const books = kept.get(portfolioId);
  const prices = createPriceBook(data, { keepsLastRate: true });
  const span = { currency, nowMs: onDay(400), dayCount };
  const valuation = valueBooks(books.snapshot, prices, span);
  return {
    ...books.snapshot,
    ...valuation,
    held: Object.fromEntries(valuation.holdings.map((holding) => [holding.asset, holding])),
    balances: Object.fromEntries(
      books.snapshot.accounts.map(({ name, balances }) => [
        name,
        balances.map(({ asset, quantity }) => `${quantity} ${asset}`),
      ]),
    ),
    performance: measurePerformance(dailyValues(books, prices, span)),
  };
}

export const exactly = (known: string) => ({ known, unknownCount: 0 });
