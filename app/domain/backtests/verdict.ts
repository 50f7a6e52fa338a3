import type { Recipe } from "../strategies/recipe";
import type { Metrics } from "./metrics";
import type { Trust } from "./trust";

/** In the order of the checks: a run gets the first that applies. */
export const VERDICTS = [
  "regular-buying",
  "ruined",
  "too-few-trades",
  "losing",
  "inconclusive",
  "fades",
  "fragile",
  "behind-hold",
  "holds-up",
] as const;
export type Verdict = (typeof VERDICTS)[number];

export const FEWEST_TRADES = 30;
const WINNING_NEIGHBOURS_SHARE = 2 / 3;

export function reachVerdict(recipe: Recipe, metrics: Metrics, trust: Trust): Verdict {
  const { intervals, cells, heldOut } = trust;
  if (recipe.strategy.id === "dca") return "regular-buying";
  if (metrics.maxDrawdown >= 1) return "ruined";
  if (metrics.closedTrades < FEWEST_TRADES || !intervals.expectancy) return "too-few-trades";
  if (metrics.totalReturn <= 0) return "losing";
  if (intervals.expectancy.low <= 0) return "inconclusive";
  if ((heldOut.change ?? 0) <= 0) return "fades";
  const winning = cells.filter(({ total }) => total > 0).length;
  if (winning < cells.length * WINNING_NEIGHBOURS_SHARE) return "fragile";
  const { buyAndHold } = metrics;
  const isBehind =
    metrics.totalReturn < buyAndHold.totalReturn &&
    (metrics.sharpe ?? 0) < (buyAndHold.sharpe ?? 0);
  return isBehind ? "behind-hold" : "holds-up";
}
