import { foldAccents } from "../fold-accents";
import type { MarketSummary } from "./summary";

export const SORT_KEYS = ["turnover", "name", "price", "24h", "7d", "30d"] as const;
export type SortKey = (typeof SORT_KEYS)[number];

export const SORT_ORDERS = ["desc", "asc"] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

type Listed = MarketSummary & { symbol: string; name: string; isWatched: boolean };

/** Ignores case, accents and separators, so that `btc/usdt` finds `BTC-USDT`. */
export function matchesSearch({ symbol, name }: Listed, search: string): boolean {
  return [symbol, name].some((text) => fold(text).includes(fold(search)));
}

/** Watched markets first. An unknown figure comes last, in either order. */
export function rankMarkets<M extends Listed>(markets: M[], sort: SortKey, order: SortOrder): M[] {
  const sign = order === "asc" ? 1 : -1;
  function compare(a: M, b: M): number {
    if (sort === "name") return sign * a.symbol.localeCompare(b.symbol);
    const [first, second] = [figureOf(a, sort), figureOf(b, sort)];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    return sign * (first - second);
  }
  return markets.toSorted((a, b) => Number(b.isWatched) - Number(a.isWatched) || compare(a, b));
}

function figureOf(market: Listed, key: Exclude<SortKey, "name">): number | null {
  if (key === "price") return market.price;
  return key === "turnover" ? market.turnover24h : market.changes[key];
}

function fold(text: string): string {
  return foldAccents(text).replace(/[\s/_-]/g, "");
}
