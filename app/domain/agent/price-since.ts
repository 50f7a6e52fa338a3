import type { Fact } from "./fact";

export type LatestPrice = { symbol: string; price: number; asOfMs: number };

/** `change` is a fraction of the price that the answer gave. */
export type PriceSince = LatestPrice & { fact: Fact; change: number };

/** For each market that an answer priced, and that has closed a candle since. */
export function pricesSince(facts: readonly Fact[], latest: readonly LatestPrice[]): PriceSince[] {
  return latest.flatMap((market) => {
    const fact = facts.find(({ priceOf }) => priceOf === market.symbol);
    if (!fact || fact.value <= 0 || market.asOfMs <= fact.timeMs) return [];
    return [{ ...market, fact, change: market.price / fact.value - 1 }];
  });
}
