import type { Currency } from "../accounts/preferences";
import { figureText } from "../books/figure";
import { keepBooks } from "../books/keep-books";
import { type Books, emptyBooks, type Sum } from "../books/snapshot";
import { Decimal } from "../ledger/decimal";
import type { SettledEntry } from "../ledger/settle";
import { type DayValue, dailyValues } from "../portfolio/daily-values";
import { measurePerformance, type Performance, withoutReturns } from "../portfolio/performance";
import { type Valuation, type ValuedHolding, valueBooks } from "../portfolio/value";
import { createPriceBook, type PriceBook } from "../prices/price-book";
import { type PriceData, withoutSimulation } from "../prices/price-data";
import type { MonthSpan } from "./month";

export interface PortfolioMonth {
  opening: Sum;
  closing: Sum;
  /** At the end of the month. */
  holdings: ValuedHolding[];
  inflow: number;
  outflow: number;
  fees: Sum;
  /** Null on simulated prices, like the returns. */
  realised: Sum | null;
  performance: Performance;
  /** Over the same days as the portfolio's return. */
  bitcoinReturn: number | null;
}

interface Sources {
  /** Of all the member's portfolios, settled. */
  entries: readonly SettledEntry[];
  prices: PriceData;
}

type Standing = { books: Books; prices: PriceBook; valuation: Valuation };

/** The books are closed at each end of the month, so that no later entry or price changes it. */
export function measureMonth(
  sources: Sources,
  portfolio: { id: string; currency: Currency },
  { startMs, endMs }: MonthSpan,
): PortfolioMonth {
  const start = standingBefore(startMs, sources, portfolio);
  const end = standingBefore(endMs, sources, portfolio);
  const [before, after] = [start.valuation.totals, end.valuation.totals];
  const span = { currency: portfolio.currency, nowMs: endMs - 1, dayCount: 31 };
  const days = dailyValues(end.books, end.prices, span).filter(({ timeMs }) => timeMs >= startMs);
  const performance = measurePerformance(days);
  const { isSimulated } = sources.prices;
  return {
    opening: before.value,
    closing: after.value,
    holdings: end.valuation.holdings,
    inflow: days.reduce((total, { inflow }) => total + inflow, 0),
    outflow: days.reduce((total, { outflow }) => total + outflow, 0),
    fees: difference(after.fees, before.fees),
    realised:
      before.gains && after.gains && difference(after.gains.realised, before.gains.realised),
    performance: isSimulated ? withoutReturns(performance) : performance,
    bitcoinReturn: isSimulated ? null : bitcoinReturnOver(days),
  };
}

function standingBefore(
  untilMs: number,
  { entries, prices: data }: Sources,
  { id, currency }: { id: string; currency: Currency },
): Standing {
  const past = {
    entries: entries.filter(({ timeMs }) => timeMs < untilMs),
    transfers: [],
    questions: [],
  };
  const kept = keepBooks(past, createPriceBook(withoutSimulation(data)), currency);
  const books = kept.get(id) ?? emptyBooks();
  const history = createPriceBook(data);
  const prices = { ...history, latest: history.at };
  const valuation = valueBooks(books.snapshot, prices, { currency, nowMs: untilMs - 1 });
  return { books, prices, valuation };
}

function difference(after: Sum, before: Sum): Sum {
  return {
    known: figureText(new Decimal(after.known).minus(before.known)),
    unknownCount: after.unknownCount - before.unknownCount,
  };
}

function bitcoinReturnOver(days: readonly DayValue[]): number | null {
  const [first, last] = [days[0]?.bitcoinBefore, days.at(-1)?.bitcoin];
  return first && last ? last / first - 1 : null;
}
