import { DAY_MS } from "../durations";
import { maxDrawdown } from "../engine/drawdown";
import type { Trade } from "../engine/state";
import type { Curves } from "./curves";
import { dailyValues } from "./days";
import type { MarketRun } from "./play-market";
import type { BacktestSpec } from "./spec";

/** Crypto markets never close. */
export const DAYS_A_YEAR = 365;
const FEWEST_DAYS = 30;

/** A figure that the run is too short or too still to give is null. */
export type CurveMetrics = {
  finalEquity: number;
  totalReturn: number;
  /** Compounded. Never extrapolated from less than a year. */
  annualReturn: number | null;
  maxDrawdown: number;
  sharpe: number | null;
  sortino: number | null;
};

export type TradeMetrics = {
  closedTrades: number;
  winRate: number | null;
  /** The mean return of a trade on its own stake, after costs. */
  expectancy: number | null;
  /** Gains over losses. Null without a loss. */
  profitFactor: number | null;
};

export type Metrics = CurveMetrics &
  TradeMetrics & { exposure: number; feesPaid: number; buyAndHold: CurveMetrics };

export function measure(spec: BacktestSpec, curves: Curves, runs: MarketRun[]): Metrics {
  let feesPaid = 0;
  let exposure = 0;
  for (const { trades, open, figures } of runs) {
    for (const { fees } of trades) feesPaid += fees;
    for (const { entryFee } of open) feesPaid += entryFee;
    exposure += figures.exposure / runs.length;
  }
  return {
    ...measureCurve(spec, curves.equity),
    ...measureTrades(runs.flatMap(({ trades }) => trades)),
    exposure,
    feesPaid,
    buyAndHold: measureCurve(spec, curves.hold),
  };
}

export function tradeReturn({ profit, quantity, entryPrice }: Trade): number {
  return profit / (quantity * entryPrice);
}

export function measureTrades(trades: Trade[]): TradeMetrics {
  let wins = 0;
  let gains = 0;
  let losses = 0;
  let returns = 0;
  for (const trade of trades) {
    returns += tradeReturn(trade);
    if (trade.profit > 0) wins++;
    gains += Math.max(trade.profit, 0);
    losses -= Math.min(trade.profit, 0);
  }
  const closedTrades = trades.length;
  return {
    closedTrades,
    winRate: ratio(wins, closedTrades),
    expectancy: ratio(returns, closedTrades),
    profitFactor: ratio(gains, losses),
  };
}

function measureCurve(spec: BacktestSpec, curve: Float64Array): CurveMetrics {
  const finalEquity = curve.at(-1) as number;
  const multiple = finalEquity / spec.capital;
  const years = (spec.toMs - spec.fromMs) / DAY_MS / DAYS_A_YEAR;
  return {
    finalEquity,
    totalReturn: multiple - 1,
    annualReturn: years >= 1 && multiple > 0 ? multiple ** (1 / years) - 1 : null,
    maxDrawdown: maxDrawdown(curve, spec.capital),
    ...riskRatios(dailyValues(spec, curve)),
  };
}

/** From daily returns, against a riskless rate of zero, scaled to a year. */
function riskRatios(daily: Float64Array): Pick<CurveMetrics, "sharpe" | "sortino"> {
  const days = daily.length - 1;
  const unknown = { sharpe: null, sortino: null };
  if (days < FEWEST_DAYS) return unknown;
  let sum = 0;
  let squares = 0;
  let lossSquares = 0;
  for (let day = 1; day <= days; day++) {
    if (!((daily[day] as number) > 0)) return unknown;
    const change = (daily[day] as number) / (daily[day - 1] as number) - 1;
    sum += change;
    squares += change * change;
    if (change < 0) lossSquares += change * change;
  }
  const mean = sum / days;
  const scaled = mean * Math.sqrt(DAYS_A_YEAR);
  return {
    sharpe: ratio(scaled, Math.sqrt((squares - days * mean * mean) / (days - 1))),
    sortino: ratio(scaled, Math.sqrt(lossSquares / days)),
  };
}

function ratio(amount: number, base: number): number | null {
  return base > 0 ? amount / base : null;
}
