import { DAY_MS } from "../durations";
import type { MarketSummary } from "../markets/summary";

/** `volumeRatio` is the last candle's volume over the average of those before it. */
type Listed = MarketSummary & { base: string; isWatched: boolean; volumeRatio: number | null };

export type MarketBoard<M> = Record<"watched" | "gainers" | "losers" | "busiest", M[]>;

const UNUSUAL_VOLUME_RATIO = 1.5;
const MOVERS = 3;

export function isUnusual({ volumeRatio }: Listed): boolean {
  return volumeRatio !== null && volumeRatio >= UNUSUAL_VOLUME_RATIO;
}

/** One market for each asset. One that stopped a day before the others is no longer a mover. */
export function arrangeBoard<M extends Listed>(markets: readonly M[]): MarketBoard<M> {
  const ranked = markets.toSorted((a, b) => b.asOfMs - a.asOfMs || b.turnover24h - a.turnover24h);
  const assets = ranked.filter(({ base }, i) => ranked.findIndex((m) => m.base === base) === i);
  const current = assets.filter(({ asOfMs }) => asOfMs > (ranked[0]?.asOfMs ?? 0) - DAY_MS);
  const top = (count: number, score: (market: M) => number): M[] =>
    current
      .filter((market) => score(market) > 0)
      .sort((a, b) => score(b) - score(a))
      .slice(0, count);
  return {
    watched: assets.filter(({ isWatched }) => isWatched),
    gainers: top(MOVERS, ({ changes }) => changes["24h"] ?? 0),
    losers: top(MOVERS, ({ changes }) => -(changes["24h"] ?? 0)),
    busiest: top(2 * MOVERS, ({ volumeRatio }) => volumeRatio ?? 0),
  };
}
