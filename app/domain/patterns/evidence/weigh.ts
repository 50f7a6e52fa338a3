import { TIMEFRAMES, type Timeframe } from "../../candles/timeframe";
import { Draws, deriveKey } from "../../simulation/random";
import { FALSE_EDGE_RISK, FEWEST_CASES, FEWEST_LOTS, TRIALS, type Trial } from "./method";
import {
  bootstrapError,
  effectiveLots,
  holm,
  studentQuantile,
  studentTail,
  total,
} from "./statistics";
import { type Summary, sumsByLot } from "./summary";

/** A mean return as a fraction, with its 95 % interval. */
export type Estimate = { mean: number; low: number; high: number };

type Measured = {
  /** After fees, in the pattern's direction. */
  net: Estimate;
  /** Over the same trade made after any candle of the same markets. */
  excess: Estimate;
  /** Against « net and excess are not both positive ». */
  pValue: number;
};

/** In `Evidence`, `pValue` has had Holm's correction. */
export type Evidence = Trial & { timeframe: Timeframe; cases: number } & (
    | { verdict: "too-few" }
    | ({ verdict: "edge" | "no-edge" } & Measured)
  );

const SEED = 1;

/** Takes each timeframe's combined summary. The same summaries always give the same evidence. */
export function weighEvidence(summaries: Partial<Record<Timeframe, Summary>>): Evidence[] {
  const rows = TIMEFRAMES.flatMap((timeframe) => {
    const sums = summaries[timeframe]?.sums;
    if (!sums) return [];
    return TRIALS.map((trial, index) => {
      const cases = total(sumsByLot(sums, index, "cases"));
      const draws = new Draws(deriveKey(SEED, timeframe), index);
      return { about: { ...trial, timeframe, cases }, measured: measure(sums, index, draws) };
    });
  });
  const corrected = holm(rows.map(({ measured }) => measured?.pValue ?? 1));
  return rows.map(({ about, measured }, index) => {
    if (!measured) return { ...about, verdict: "too-few" };
    const pValue = corrected[index] as number;
    return {
      ...about,
      ...measured,
      pValue,
      verdict: pValue <= FALSE_EDGE_RISK ? "edge" : "no-edge",
    };
  });
}

function measure(sums: Float32Array, trial: number, draws: Draws): Measured | null {
  const everyCount = sumsByLot(sums, trial, "cases");
  const everyExcess = sumsByLot(sums, trial, "excess");
  // A short history leaves some lots without any date.
  const isDated = (_: number, lot: number): boolean =>
    everyCount[lot] !== 0 || everyExcess[lot] !== 0;
  const counts = [...everyCount].filter(isDated);
  const lots = effectiveLots(counts);
  if (total(counts) < FEWEST_CASES || lots < FEWEST_LOTS) return null;

  // A p-value from the standard error can be as small as Holm's correction needs; a share of the
  // resamples could not.
  const degrees = Math.floor(lots) - 1;
  const test = (byLot: Float32Array): { estimate: Estimate; pValue: number } => {
    const values = [...byLot].filter(isDated);
    const mean = total(values) / total(counts);
    const error = bootstrapError(values, counts, draws);
    const margin = studentQuantile(0.025, degrees) * error;
    const pValue = error > 0 ? studentTail(mean / error, degrees) : 1;
    return { estimate: { mean, low: mean - margin, high: mean + margin }, pValue };
  };
  const net = test(sumsByLot(sums, trial, "net"));
  const excess = test(everyExcess);
  return {
    net: net.estimate,
    excess: excess.estimate,
    pValue: Math.max(net.pValue, excess.pValue),
  };
}
