import { isCurrency, isDollarCoin } from "../ledger/currencies";
import type { ValuedHolding } from "../portfolio/value";
import type { LimitKind } from "../risk/limits";

/** What can be counted and waits for the member, most pressing first. */
export const CHORES = [
  "haltedBots",
  "brokenChannels",
  "blindAlerts",
  "firings",
  "questions",
  "overdrafts",
  "unpriced",
  "staleMarkets",
] as const;
export type Chore = (typeof CHORES)[number];

export type Breach = { portfolioId: string; portfolioName: string; limit: LimitKind };

/** Says what the member holds, and so never leaves by mail. */
export type Exposure = { kind: "concentration" | "fall"; asset: string; fraction: number };

const CONCENTRATED_SHARE = 0.5;
const SHARP_FALL = -0.05;
/** The fall of a smaller holding is no risk to the portfolio. */
const NOTABLE_SHARE = 0.05;

export function findExposures(
  holdings: readonly Pick<ValuedHolding, "asset" | "share">[],
  changeOf: (asset: string) => number | null,
): Exposure[] {
  return holdings.flatMap(({ asset, share }) => {
    if (share === null || share < NOTABLE_SHARE || isCurrency(asset)) return [];
    const change = changeOf(asset);
    const found: Exposure[] = [];
    if (share > CONCENTRATED_SHARE && !isDollarCoin(asset)) {
      found.push({ kind: "concentration", asset, fraction: share });
    }
    if (change !== null && change <= SHARP_FALL)
      found.push({ kind: "fall", asset, fraction: change });
    return found;
  });
}
