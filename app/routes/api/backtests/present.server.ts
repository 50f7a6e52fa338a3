import type * as z from "zod";
import { nameKnob } from "~/copy/backtests/describe";
import { BACKTEST_FAILURE_TEXTS } from "~/copy/backtests/messages";
import { VERDICT_TEXTS } from "~/copy/backtests/verdicts";
import { listDeals } from "~/domain/backtests/deals";
import type { Report } from "~/domain/backtests/report";
import { toIsoTime } from "~/domain/iso-time";
import type { Backtest, MarketDealings } from "~/services/backtests/rows.server";
import type { detailsReply, headingReply } from "./replies";

export function presentHeading(backtest: Backtest): z.output<typeof headingReply> {
  const { id, status, name, spec, summary, failure } = backtest;
  return {
    id,
    status,
    name,
    created: toIsoTime(backtest.createdAtMs),
    progress: backtest.marketsDone / spec.symbols.length,
    failure: failure && BACKTEST_FAILURE_TEXTS[failure],
    markets: spec.symbols,
    timeframe: spec.timeframe,
    from: toIsoTime(spec.fromMs),
    to: toIsoTime(spec.toMs),
    capital: spec.capital,
    currency: spec.quote,
    simulated: backtest.isSimulated,
    recipe: spec.recipe,
    ...(summary && { ...summary, verdictText: VERDICT_TEXTS[summary.verdict].explanation }),
  };
}

export function presentDetails(
  { months, trust }: Report,
  dealings: MarketDealings[],
): z.output<typeof detailsReply> {
  const deals = dealings
    .flatMap((market) => listDeals(market).map((deal) => ({ market: market.symbol, ...deal })))
    .sort((a, b) => a.entryTimeMs - b.entryTimeMs)
    .map(({ entryTimeMs, exit, ...rest }) => ({
      entry: { ...rest, entryTime: toIsoTime(entryTimeMs) },
      exit,
    }));
  return {
    trades: deals.flatMap(({ entry, exit }) => {
      if (!exit) return [];
      const { timeMs, price, reason, profit } = exit;
      return { ...entry, exitTime: toIsoTime(timeMs), exitPrice: price, reason, profit };
    }),
    openPositions: deals.flatMap(({ entry, exit }) => (exit ? [] : entry)),
    monthlyReturns: months.map(({ year, month, change }) => ({
      month: toIsoTime(Date.UTC(year, month)).slice(0, "2024-01".length),
      change,
    })),
    heldOut: { from: toIsoTime(trust.splitMs), ...trust.heldOut },
    intervals: trust.intervals,
    neighbours: { axes: trust.axes.map(({ name }) => nameKnob(name)), cells: trust.cells },
  };
}
