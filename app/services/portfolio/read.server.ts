import * as z from "zod";
import { dailyValues } from "~/domain/portfolio/daily-values";
import { oldRateMs } from "~/domain/portfolio/old-rate";
import {
  measurePerformance,
  PERIOD_DAYS,
  PERIODS,
  withoutReturns,
} from "~/domain/portfolio/performance";
import { defineService } from "../define.server";
import { booksQuery, openBooks } from "../ledger/open-books.server";
import { READ_BOOKS } from "../ledger/portfolios.server";
import { hasFeature } from "../policy.server";

/** Holdings and totals, for every page and call that shows them. */
export const readHoldings = defineService({
  policy: READ_BOOKS,
  input: booksQuery,
  async run(ctx, query) {
    const { portfolio, valuation } = await openBooks(ctx, query);
    return { portfolio, ...valuation };
  },
});

/** The same, with their history and what needs attention. */
export const readPortfolio = defineService({
  policy: READ_BOOKS,
  input: booksQuery.extend({ period: z.enum(PERIODS).catch("all") }),
  async run(ctx, { period, ...query }) {
    const { actor, nowMs } = ctx;
    const books = await openBooks(ctx, query);
    const { portfolios, portfolio, prices, snapshot, valuation } = books;
    const { currency, isSimulated, holdings } = valuation;
    const span = { currency, nowMs, dayCount: PERIOD_DAYS[period] };
    const performance = measurePerformance(dailyValues(books, prices, span));
    return {
      portfolios,
      portfolio,
      ...valuation,
      oldRateMs: oldRateMs(valuation, prices, nowMs),
      period,
      performance: isSimulated ? withoutReturns(performance) : performance,
      impliedDeposits: snapshot.impliedDeposits,
      attention: {
        questionCount: snapshot.questionCount,
        overdrafts: snapshot.overdrafts,
        unpriced: holdings.filter(({ price }) => !price).map(({ asset }) => asset),
        lacksEuroRates: snapshot.missingPrices.some(({ asset }) => asset === "EUR"),
        // On a simulated market every past price is missing, and the page says that instead.
        missingPrices: isSimulated ? [] : snapshot.missingPrices,
      },
      canWrite: hasFeature(actor, "books"),
      timeZone: actor.preferences.timeZone,
      nowMs,
    };
  },
});

export type PortfolioView = Awaited<ReturnType<typeof readPortfolio>>;
