import type { Preferences } from "../accounts/preferences";

export const STOP_IN_ATR = 2;
const BPS = 10_000;

/** All are fractions: `stopDistance` of the price, the others of the capital. */
export type PositionShare = {
  stopDistance: number;
  riskBudget: number;
  /** The share that loses exactly the budget at the stop. */
  uncapped: number;
  cap: number;
  share: number;
  lossAtStop: number;
};

/** Null when no stop can stand there: the price never moves, or the stop would be below zero. */
export function positionShare(
  atrFraction: number,
  { riskPerTradeBps, maxPositionBps }: Pick<Preferences, "riskPerTradeBps" | "maxPositionBps">,
): PositionShare | null {
  const stopDistance = STOP_IN_ATR * atrFraction;
  if (stopDistance <= 0 || stopDistance >= 1) return null;
  const riskBudget = riskPerTradeBps / BPS;
  const cap = maxPositionBps / BPS;
  const uncapped = riskBudget / stopDistance;
  const share = Math.min(uncapped, cap);
  return { stopDistance, riskBudget, uncapped, cap, share, lossAtStop: share * stopDistance };
}
