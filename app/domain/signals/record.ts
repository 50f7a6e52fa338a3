import { candleOpenMs } from "../candles/timeframe";
import { riskFraction, type Signal, significant } from "./signal";

/** Running totals over closed signals, in the order they closed. Plain JSON. */
export type Tally = {
  count: number;
  wins: number;
  totalReturn: number;
  /** In R, the loss planned at the stop: every signal is taken to risk the same amount. */
  totalR: number;
  peakR: number;
  maxDrawdownR: number;
};

/** The win rate never comes without the expectancy and the size of the sample. */
export type TrackRecord = {
  count: number;
  winRate: number;
  /** The mean return of a signal after fees and slippage. */
  expectancy: number;
  expectancyR: number;
  maxDrawdownR: number;
  isSmallSample: boolean;
};

export type Result = Pick<Signal, "entry" | "stop"> & { netReturn: number };

/** The running total at the end of a day, in R. */
export type CurvePoint = [dayMs: number, totalR: number];

/** Tallies by `versionKey`, and under `ALL_STRATEGIES` their whole. */
export type Tallies = Record<string, Tally>;

export const ALL_STRATEGIES = "all";
export const SMALL_SAMPLE = 30;

export const EMPTY_TALLY: Tally = {
  count: 0,
  wins: 0,
  totalReturn: 0,
  totalR: 0,
  peakR: 0,
  maxDrawdownR: 0,
};

export function resultInR(result: Result): number {
  return result.netReturn / riskFraction(result);
}

export function addResult(tally: Tally, result: Result): Tally {
  const totalR = tally.totalR + resultInR(result);
  const peakR = Math.max(tally.peakR, totalR);
  return {
    count: tally.count + 1,
    wins: tally.wins + Number(result.netReturn > 0),
    totalReturn: tally.totalReturn + result.netReturn,
    totalR,
    peakR,
    maxDrawdownR: Math.max(tally.maxDrawdownR, peakR - totalR),
  };
}

export function addToTallies(tallies: Tallies, key: string, result: Result): Tallies {
  const add = (subject: string): Tally => addResult(tallies[subject] ?? EMPTY_TALLY, result);
  return { ...tallies, [key]: add(key), [ALL_STRATEGIES]: add(ALL_STRATEGIES) };
}

export function extendCurve(curve: CurvePoint[], atMs: number, totalR: number): CurvePoint[] {
  const dayMs = candleOpenMs("1d", atMs);
  return [...curve.filter(([day]) => day < dayMs), [dayMs, significant(totalR, 6)]];
}

/** Null until a signal has closed. */
export function trackRecord(tally: Tally): TrackRecord | null {
  const { count, wins, totalReturn, totalR, maxDrawdownR } = tally;
  if (count === 0) return null;
  return {
    count,
    winRate: wins / count,
    expectancy: totalReturn / count,
    expectancyR: totalR / count,
    maxDrawdownR,
    isSmallSample: count < SMALL_SAMPLE,
  };
}
