import type { Amount, Entry } from "~/domain/ledger/entry";
import { settle } from "~/domain/ledger/settle";
import { NO_PRICES, type PriceData, type TypedPrice } from "~/domain/prices/price-data";
import type { FiledForm } from "~/domain/tax/filed-form";
import { buildReport, toLine } from "~/domain/tax/report";

/** `"0.5 BTC"`. */
export function amount(text: string): Amount {
  const [quantity = "", asset = ""] = text.split(" ");
  return { asset, quantity };
}

/** A day alone is at noon, UTC. */
export function at(time: string): number {
  return Date.parse(time.includes("T") ? time : `${time}T12:00Z`);
}

type Amounts = Partial<Record<"sent" | "received" | "fee" | "worth", string>>;
type Details = Amounts & Partial<Omit<Entry, keyof Amounts>>;

export function entry(time: string, kind: Entry["kind"], details: Details): Entry {
  const { sent, received, fee, worth, ...rest } = details;
  const amounts = Object.entries({ sent, received, fee, worth }).flatMap(([key, text]) =>
    text ? [[key, amount(text)]] : [],
  );
  const heading = { id: crypto.randomUUID(), portfolioId: "main", importId: null, kind };
  return {
    ...heading,
    timeMs: at(time),
    account: "Kraken",
    ...Object.fromEntries(amounts),
    ...rest,
  };
}

export function buy(time: string, received: string, sent: string, details: Details = {}) {
  return entry(time, "buy", { sent, received, ...details });
}

export function sell(time: string, sent: string, received: string, details: Details = {}) {
  return entry(time, "sell", { sent, received, ...details });
}

export function typed(time: string, asset: string, price: string): TypedPrice {
  return { asset, atMs: at(time), currency: "EUR", price };
}

export type Extras = Partial<PriceData> & { filed?: FiledForm };

export function booksOf(entries: Entry[], { filed, ...prices }: Extras = {}) {
  return { ...settle(entries), prices: { ...NO_PRICES, ...prices }, filed: filed ?? null };
}

export function reportOf(year: number, entries: Entry[], extras?: Extras) {
  const { summary, sales, ...rest } = buildReport(year, booksOf(entries, extras));
  const columns = sales.map((sale) => toLine(sale).column);
  return { ...summary, ...rest, columns, gains: columns.map((column) => column[224]) };
}

export const OFFICIAL = {
  /** BOI-RPPM-PVBMC-30-20, § 110. */
  partialSale: [
    buy("2024-01-10", "1 BTC", "1000 EUR"),
    sell("2024-03-10", "0.375 BTC", "450 EUR"),
    sell("2024-08-10", "0.625 BTC", "1300 EUR"),
  ],
  /** The same, § 120. */
  soulte: [
    buy("2024-01-10", "1 BTC", "500 EUR"),
    entry("2024-03-10", "swap", {
      sent: "1 BTC",
      received: "3 ETH",
      worth: "600 EUR",
      cash: { ...amount("150 EUR"), direction: "received" },
    }),
    sell("2024-08-10", "3 ETH", "800 EUR"),
  ],
  fees: [
    buy("2024-01-10", "1 BTC", "10000 EUR"),
    sell("2024-03-10", "0.25 BTC", "3000 EUR", { fee: "30 EUR" }),
  ],
};
