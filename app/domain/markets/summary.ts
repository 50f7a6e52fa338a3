import type { Analysis } from "../analysis/analyse";
import type { Changes } from "../analysis/changes";
import type { Trend } from "../analysis/trend";
import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import type { CandleSource } from "./sources";

export type AnalysedSeries = { source: CandleSource; analysis: Analysis };

/** What a list shows of a market. */
export type MarketSummary = {
  /** The timeframe, source and closing time of the candle that gave the price. */
  timeframe: Timeframe;
  source: CandleSource;
  asOfMs: number;
  price: number;
  changes: Changes;
  turnover24h: number;
  /** Both from the coarsest timeframe that the market has. The line ends on `price`. */
  trend: Trend["direction"] | null;
  sparkline: number[];
};

/** The price is the latest close of any timeframe. Takes at least one series. */
export function summarise(series: readonly AnalysedSeries[]): MarketSummary {
  const stepMs = ({ analysis }: AnalysedSeries): number => TIMEFRAME_MS[analysis.timeframe];
  const finestFirst = series.toSorted((a, b) => stepMs(a) - stepMs(b));
  const latest = finestFirst.reduce((a, b) => (b.analysis.asOfMs > a.analysis.asOfMs ? b : a));
  const { timeframe, asOfMs, close, changes, turnover24h } = latest.analysis;
  const coarsest = (finestFirst.at(-1) ?? latest).analysis;
  return {
    timeframe,
    source: latest.source,
    asOfMs,
    price: close,
    changes,
    turnover24h,
    trend: coarsest.trend?.direction ?? null,
    sparkline: coarsest.asOfMs < asOfMs ? [...coarsest.sparkline, close] : coarsest.sparkline,
  };
}
