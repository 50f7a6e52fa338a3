import { type Correlations, measureCorrelations } from "./correlations";
import { type Drawdown, measureDrawdown } from "./drawdown";
import { type CloseOn, type Position, totalValue } from "./position";
import { heldValues, takeSample, weightedReturns } from "./sample";
import { standardDeviation } from "./statistics";
import { measureTails, type TailRisk } from "./tail";

/** Coins trade every day. */
const DAYS_A_YEAR = 365;

/** What the figures rest on. */
export interface Basis {
  firstDayMs: number;
  lastDayMs: number;
  returnCount: number;
  measuredValue: number;
  measuredShare: number;
  /** Held, but without enough history. */
  leftOut: string[];
}

export interface MarketRisk {
  basis: Basis;
  volatility: { daily: number; yearly: number };
  drawdown: Drawdown;
  tails: TailRisk[];
  correlations: Correlations;
}

/** What the days up to `lastDayMs` would have done to today's holdings. */
export function measureMarketRisk(
  positions: readonly Position[],
  closeOn: CloseOn,
  lastDayMs: number,
): MarketRisk | null {
  const sample = takeSample(positions, closeOn, lastDayMs);
  if (!sample) return null;
  const { daysMs, tracks } = sample;
  const returns = weightedReturns(sample);
  const daily = standardDeviation(returns);
  const measured = new Set(tracks.map(({ asset }) => asset));
  return {
    basis: {
      firstDayMs: daysMs[0] as number,
      lastDayMs: daysMs.at(-1) as number,
      returnCount: returns.length,
      measuredValue: totalValue(tracks),
      measuredShare: totalValue(tracks) / totalValue(positions),
      leftOut: positions.map(({ asset }) => asset).filter((asset) => !measured.has(asset)),
    },
    volatility: { daily, yearly: daily * Math.sqrt(DAYS_A_YEAR) },
    drawdown: measureDrawdown(daysMs, heldValues(sample, -1)),
    tails: measureTails(returns),
    correlations: measureCorrelations(sample),
  };
}
