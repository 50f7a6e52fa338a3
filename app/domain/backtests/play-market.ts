import { lastCloseTimeMs, type Series, seriesLength } from "../candles/series";
import { sliceByTime } from "../candles/slice";
import { TIMEFRAME_MS } from "../candles/timeframe";
import type { Position, Trade } from "../engine/state";
import type { PatternMemo } from "../strategies/pattern-line";
import { startTrader } from "../strategies/trader";
import { type Curves, CurveWriter } from "./curves";
import { replay } from "./replay";
import { BACKTEST_LIMITS, type BacktestFailure, type BacktestSpec, stakeOf } from "./spec";

export type MarketFigures = {
  symbol: string;
  candles: number;
  /** Skipped by the exchange between the market's first and last candles. */
  missingCandles: number;
  finalEquity: number;
  holdEquity: number;
  closedTrades: number;
  /** Entries that triggered but were refused or could not be sized. */
  droppedEntries: number;
  /** The share of the period's closes at which a position was held. */
  exposure: number;
};

/** `open` is what is still held at the end: one position, or each regular purchase. */
export type Dealings = { trades: Trade[]; open: Position[] };
export type MarketRun = Dealings & { figures: MarketFigures };

/** Plays one market and adds it to `curves`. The series starts with the warm-up. */
export function playMarket(
  spec: BacktestSpec,
  { symbol, series }: { symbol: string; series: Series },
  curves: Curves,
  patterns: PatternMemo = new Map(),
): MarketRun | BacktestFailure {
  const period = sliceByTime(series, spec);
  const [firstMs, endMs] = [period.openTimeMs[0], lastCloseTimeMs(period)];
  if (firstMs === undefined || endMs === null) return "no-candles";

  const stake = stakeOf(spec);
  const writer = new CurveWriter(curves.equity, spec, stake);
  const trades: Trade[] = [];
  let open: Position[] = [];
  let droppedEntries = 0;
  const known = sliceByTime(series, { toMs: spec.toMs });
  for (const played of replay(spec.recipe, known, startTrader(stake, spec.fromMs), patterns)) {
    writer.add(played.openTimeMs, played.equity);
    for (const { event } of played.journal) {
      if (event.kind === "entered") open = [event.position];
      else if (event.kind === "added") open.push(event.lot);
      else if (event.kind === "skipped" || event.kind === "cancelled") droppedEntries++;
      else if (event.kind === "exited") {
        trades.push(event.trade);
        open = [];
      }
    }
    if (trades.length + open.length > BACKTEST_LIMITS.trades) return "too-many-trades";
  }

  const closedMs = trades.reduce((sum, trade) => sum + trade.exitTimeMs - trade.entryTimeMs, 0);
  const heldMs = closedMs + endMs - (open[0]?.entryTimeMs ?? endMs);
  const figures = {
    symbol,
    candles: seriesLength(period),
    missingCandles: (endMs - firstMs) / TIMEFRAME_MS[spec.timeframe] - seriesLength(period),
    finalEquity: writer.finish(),
    holdEquity: buyAndHold(spec, period, curves.hold),
    closedTrades: trades.length,
    droppedEntries,
    exposure: heldMs / (spec.toMs - spec.fromMs),
  };
  return { figures, trades, open };
}

/** Buys at the first open, at the recipe's costs. */
function buyAndHold(spec: BacktestSpec, period: Series, curve: Float64Array): number {
  const { feeRate, slippageRate } = spec.recipe;
  const unitCost = (period.open[0] as number) * (1 + slippageRate) * (1 + feeRate);
  const writer = new CurveWriter(curve, spec, stakeOf(spec));
  writer.add(period.openTimeMs, period.close, stakeOf(spec) / unitCost);
  return writer.finish();
}
