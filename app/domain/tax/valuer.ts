import type { Figure } from "../books/figure";
import { Decimal } from "../ledger/decimal";
import type { Amount } from "../ledger/entry";
import { MAX_GRID_ROWS } from "../ledger/limits";
import { parisDay } from "../paris";
import { createPriceBook, type PriceBook, TYPED_REACH_MS } from "../prices/price-book";
import { type PriceData, withoutSimulation } from "../prices/price-data";

/** The price of one unit, in euros, to type at `atMs`. For a currency, it is an exchange rate. */
export interface MissingPrice {
  asset: string;
  atMs: number;
}

/** What one form asks for: the oldest missing prices, and how many there are in all. */
export interface PricesToAsk {
  first: MissingPrice[];
  count: number;
}

export function pricesToAsk(missing: MissingPrice[]): PricesToAsk {
  return { first: missing.slice(0, MAX_GRID_ROWS), count: missing.length };
}

type Span = { asset: string; fromMs: number; toMs: number };

/** Values amounts in euros from real prices alone, and remembers those that it lacked. */
export class Valuer {
  readonly #book: PriceBook;
  readonly #lacked = new Map<string, Span>();
  /** A sale asks for many prices at one instant, and naming a day is slow. */
  #today = { timeMs: Number.NaN, day: "" };

  constructor(prices: PriceData) {
    this.#book = createPriceBook(withoutSimulation(prices));
  }

  knows(asset: string, timeMs: number): boolean {
    return this.#book.roughly(asset, timeMs, "EUR") !== null;
  }

  price(asset: string, timeMs: number): Figure {
    const found = this.#book.at(asset, timeMs, "EUR");
    if (!found) this.#lack(asset, timeMs);
    return found?.value ?? null;
  }

  value({ asset, quantity }: Amount, timeMs: number): Figure {
    if (asset === "EUR") return new Decimal(quantity);
    return this.price(asset, timeMs)?.times(quantity) ?? null;
  }

  /** One for each asset and Paris day, oldest first, at a time from which it reaches every need. */
  missing(): MissingPrice[] {
    return Array.from(this.#lacked.values(), ({ asset, fromMs, toMs }) => ({
      asset,
      atMs: fromMs + Math.min(Math.floor((toMs - fromMs) / 2), TYPED_REACH_MS),
    }));
  }

  forgetMissing(): void {
    this.#lacked.clear();
  }

  #lack(asset: string, timeMs: number): void {
    if (this.#today.timeMs !== timeMs) this.#today = { timeMs, day: parisDay(timeMs) };
    const key = `${this.#today.day} ${asset}`;
    const fromMs = this.#lacked.get(key)?.fromMs ?? timeMs;
    this.#lacked.set(key, { asset, fromMs, toMs: timeMs });
  }
}
