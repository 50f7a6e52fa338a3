import { dailyReturns, type Sample } from "./sample";
import { correlation } from "./statistics";

/** As many as a table can show. */
const MAX_ASSETS = 8;

export interface Correlations {
  /** The largest coins held, largest first. */
  assets: string[];
  matrix: (number | null)[][];
}

/** Coins whose price never moves, such as a stablecoin counted as a dollar, are left out. */
export function measureCorrelations({ daysMs, tracks }: Sample): Correlations {
  const coins = tracks
    .filter(({ isCash, closes }) => !isCash && new Set(closes).size > 1)
    .slice(0, MAX_ASSETS);
  const returns = coins.map(({ closes }) => dailyReturns(daysMs, closes));
  return {
    assets: coins.map(({ asset }) => asset),
    matrix: returns.map((row) => returns.map((column) => correlation(row, column))),
  };
}
