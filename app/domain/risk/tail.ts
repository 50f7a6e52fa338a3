import { mean, quantile } from "./statistics";

/** One bad day in 20, and one in 100. */
const ODDS = [20, 100] as const;

/** Losses over one day, as fractions of the measured value. A negative one is a gain. */
export interface TailRisk {
  confidence: number;
  valueAtRisk: number;
  expectedShortfall: number;
}

/** Historical simulation. A level is left out when the sample is too short to hold one such day. */
export function measureTails(returns: readonly number[]): TailRisk[] {
  return ODDS.filter((odds) => returns.length >= odds).map((odds) => {
    const threshold = quantile(returns, 1 / odds);
    return {
      confidence: 1 - 1 / odds,
      valueAtRisk: -threshold,
      expectedShortfall: -mean(returns.filter((change) => change <= threshold)),
    };
  });
}
