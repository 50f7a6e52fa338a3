import { findOutages } from "~/domain/markets/providers";
import { rankMarkets } from "~/domain/markets/ranking";
import { dailyValues } from "~/domain/portfolio/daily-values";
import { measurePerformance, PERIOD_DAYS } from "~/domain/portfolio/performance";
import type { Totals } from "~/domain/portfolio/value";
import { toBrief } from "../brief/assemble.server";
import { selectBrief } from "../brief/select.server";
import { selectSendHour } from "../brief/subscription.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { type OpenBooks, selectBooks, toOpenBooks } from "../ledger/open-books.server";
import type { Portfolio } from "../ledger/portfolios.server";
import { selectQuotes, toQuote } from "../markets/quotes.server";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";
import { selectHealth } from "../providers/health.server";
import { selectProgress } from "./first-steps.server";

const MARKETS_SHOWN = 10;

export interface Wealth {
  portfolio: Portfolio;
  portfolioCount: number;
  isEmpty: boolean;
  isSimulated: boolean;
  totals: Totals;
  /** The time of the oldest market price in the total. */
  pricedAtMs: number | null;
  /** Over the last month. */
  curve: { timeMs: number; value: number | null }[];
  monthReturn: number | null;
}

/** The whole home page in one batch. Without a plan, only what is the member's own. */
export const readHome = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx) {
    const { db, actor, nowMs } = ctx;
    const [[progress], [mail], health, quoteRows, readings, signals, limits, counts, ...booksRows] =
      await db.batch([
        selectProgress(ctx),
        selectSendHour(ctx),
        selectHealth(ctx, ["kraken", "kraken-ticks"]),
        selectQuotes(ctx),
        ...selectBrief(ctx),
        ...selectBooks(ctx, {}),
      ]);
    const books = await toOpenBooks(ctx, {}, booksRows);
    const wealth = toWealth(books, nowMs);
    const quotes = quoteRows.map((row) => toQuote(ctx, row));
    const sources = [...new Set(quotes.map(({ source }) => source))];
    const own = { nowMs, wealth, sources };
    if (!hasFeature(actor, "analysis")) return { ...own, desk: null };

    const desk = {
      brief: toBrief([readings, signals, limits, counts], quotes, books),
      sendHour: mail?.hour ?? null,
      markets: rankMarkets(quotes, "turnover", "desc").slice(0, MARKETS_SHOWN),
      marketCount: quotes.length,
      outages: findOutages(health),
      steps:
        !progress || progress.isHidden
          ? null
          : {
              watchlist: progress.watchlist,
              portfolio: !wealth.isEmpty,
              question: progress.question,
              alert: progress.alert,
              mail: mail !== undefined,
              twoFactors: actor.hasTwoFactors,
            },
    };
    return { ...own, desk };
  },
});

export type Desk = NonNullable<Awaited<ReturnType<typeof readHome>>["desk"]>;

function toWealth(books: OpenBooks, nowMs: number): Wealth {
  const { portfolio, portfolios, prices, valuation } = books;
  const { currency, isSimulated, totals, holdings, accounts } = valuation;
  const days = dailyValues(books, prices, { currency, nowMs, dayCount: PERIOD_DAYS["1m"] });
  const { points, timeWeightedReturn } = measurePerformance(days);
  const timesMs = holdings.flatMap(({ price }) => (price?.origin === "market" ? price.atMs : []));
  return {
    portfolio,
    portfolioCount: portfolios.length,
    isEmpty: accounts.length === 0,
    isSimulated,
    totals,
    pricedAtMs: timesMs.length > 0 ? Math.min(...timesMs) : null,
    curve: points.map(({ timeMs, value }) => ({ timeMs, value })),
    monthReturn: isSimulated ? null : timeWeightedReturn,
  };
}
