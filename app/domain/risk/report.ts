import { isNamedAccount } from "../books/snapshot";
import { DAY_MS } from "../durations";
import { isCurrency } from "../ledger/currencies";
import type { DayValue } from "../portfolio/daily-values";
import type { Valuation } from "../portfolio/value";
import { createPriceBook } from "../prices/price-book";
import type { PriceData } from "../prices/price-data";
import { type Concentration, measureConcentration } from "./concentration";
import type { Correlations } from "./correlations";
import { CRASH_IDS, type Replay, replayCrash } from "./crashes";
import type { Drawdown } from "./drawdown";
import type { Readings } from "./limits";
import { measureLivedDrawdown } from "./lived-drawdown";
import { type MarketRisk, measureMarketRisk } from "./measure";
import type { CloseOn, Position } from "./position";
import type { TailRisk } from "./tail";

export interface RiskReport {
  byAsset: Concentration;
  byAccount: Concentration;
  /** Held without a price, and so in no figure. */
  unpriced: string[];
  /** Of today's holdings. Null when no coin has enough history. */
  market: Omit<MarketRisk, "tails" | "correlations"> | null;
  /** Of the portfolio as it really was. Null on simulated prices, like every gain. */
  livedDrawdown: Drawdown | null;
  /** Null for a plan without it. No crash is replayed on simulated prices. */
  advanced: { tails: TailRisk[]; correlations: Correlations | null; crashes: Replay[] } | null;
}

interface Sources {
  valuation: Valuation;
  days: readonly DayValue[];
  history: PriceData;
}

export function reportRisk({ valuation, days, history }: Sources, isAdvanced: boolean): RiskReport {
  const { holdings, accounts, currency, isSimulated } = valuation;
  const positions = holdings
    .map(
      ({ asset, value }): Position => ({ asset, value: Number(value), isCash: isCurrency(asset) }),
    )
    .filter(({ value }) => value > 0);
  // A typed price is one point, not a history.
  const prices = createPriceBook({ ...history, typed: [] }, { keepsLastRate: true });
  const closeOn: CloseOn = (asset, dayMs) => prices.roughly(asset, dayMs + DAY_MS - 1, currency);
  const lastDayMs = lastClosedDayMs(history, positions);
  const measured = lastDayMs === null ? null : measureMarketRisk(positions, closeOn, lastDayMs);
  const replays = isSimulated || positions.length === 0 ? [] : CRASH_IDS;

  return {
    byAsset: measureConcentration(positions.map(({ asset, value }) => ({ name: asset, value }))),
    byAccount: measureConcentration(
      accounts.map(({ name, value }) => ({ name, value: Number(value.known) })),
    ),
    unpriced: holdings.filter(({ price }) => !price).map(({ asset }) => asset),
    market: measured && {
      basis: measured.basis,
      volatility: measured.volatility,
      drawdown: measured.drawdown,
    },
    livedDrawdown: isSimulated ? null : measureLivedDrawdown(days),
    advanced: isAdvanced
      ? {
          tails: measured?.tails ?? [],
          correlations: measured?.correlations ?? null,
          crashes: replays.map((id) => replayCrash(id, positions, closeOn)),
        }
      : null,
  };
}

/** The latest day for which a coin that is held has a close. */
function lastClosedDayMs({ markets }: PriceData, positions: Position[]): number | null {
  const closesMs = markets
    .filter(({ base }) => positions.some(({ asset, isCash }) => asset === base && !isCash))
    .flatMap(({ closes: { timesMs } }) => timesMs[timesMs.length - 1] ?? []);
  return closesMs.length > 0 ? Math.max(...closesMs) - DAY_MS : null;
}

/** Cash is no concentration, nor is the member's own wallet an exchange. */
export function readingsOf({
  byAsset,
  byAccount,
  market,
  livedDrawdown,
  advanced,
}: RiskReport): Readings {
  const largest = ({ shares }: Concentration, counts: (name: string) => boolean): number =>
    shares.find(({ name }) => counts(name))?.share ?? 0;
  return {
    assetShare: largest(byAsset, (asset) => !isCurrency(asset)),
    accountShare: largest(byAccount, isNamedAccount),
    volatility: market?.volatility.yearly ?? null,
    drawdown: livedDrawdown?.current ?? null,
    valueAtRisk: advanced?.tails[0]?.valueAtRisk ?? null,
  };
}
