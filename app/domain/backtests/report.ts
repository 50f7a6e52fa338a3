import type { Series } from "../candles/series";
import { historyStartMs } from "../strategies/advance";
import type { PatternMemo } from "../strategies/pattern-line";
import type { Curves } from "./curves";
import { dailyValues, type MonthReturn, monthlyReturns } from "./days";
import { type Metrics, measure } from "./metrics";
import { neighbourhood, type Outcome, playVariant } from "./neighbours";
import { type MarketFigures, type MarketRun, playMarket } from "./play-market";
import { type SketchPoint, sketchCurves } from "./sketch";
import type { BacktestFailure, BacktestSpec } from "./spec";
import { type Trust, weighTrust } from "./trust";
import { reachVerdict, type Verdict } from "./verdict";

/** A market's run, and the outcome of each variant of the recipe on it. */
export type MarketStudy = MarketRun & { outcomes: Outcome[] };

/** What a list shows of a run. */
export type Summary = Metrics & { verdict: Verdict };

export type Report = {
  points: SketchPoint[];
  months: MonthReturn[];
  markets: MarketFigures[];
  trust: Trust;
};

/** The first candle that the slowest variant needs. */
export function studyStartMs({ recipe, timeframe, fromMs }: BacktestSpec): number {
  const { variants } = neighbourhood(recipe);
  return Math.min(...variants.map((variant) => historyStartMs(variant.recipe, timeframe, fromMs)));
}

export function studyMarket(
  spec: BacktestSpec,
  market: { symbol: string; series: Series },
  curves: Curves,
): MarketStudy | BacktestFailure {
  const patterns: PatternMemo = new Map();
  const run = playMarket(spec, market, curves, patterns);
  if (typeof run === "string") return run;
  const { variants } = neighbourhood(spec.recipe);
  const outcomes = variants.map(({ recipe }) => playVariant(spec, recipe, market.series, patterns));
  return { ...run, outcomes };
}

/** Once every market has been added to `curves`. */
export function writeReport(
  spec: BacktestSpec,
  curves: Curves,
  studies: MarketStudy[],
): { summary: Summary; report: Report } {
  const metrics = measure(spec, curves, studies);
  const trades = studies.flatMap((study) => study.trades);
  const outcomes = studies.map((study) => study.outcomes);
  const trust = weighTrust(spec, curves, trades, outcomes);
  return {
    summary: { ...metrics, verdict: reachVerdict(spec.recipe, metrics, trust) },
    report: {
      points: sketchCurves(spec, curves),
      months: monthlyReturns(spec, dailyValues(spec, curves.equity)),
      markets: studies.map(({ figures }) => figures),
      trust,
    },
  };
}
