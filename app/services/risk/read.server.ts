import { and, eq } from "drizzle-orm";
import { dailyValues } from "~/domain/portfolio/daily-values";
import { CRASHES } from "~/domain/risk/crashes";
import { readingsOf, reportRisk } from "~/domain/risk/report";
import { riskLimits } from "~db/schema/risk";
import { selectConnections, usableChannels } from "../alerts/channels/connections.server";
import { defineService } from "../define.server";
import {
  assetsOfBooks,
  booksQuery,
  chosenPortfolioId,
  selectBooks,
  toOpenBooks,
} from "../ledger/open-books.server";
import { READ_BOOKS } from "../ledger/portfolios.server";
import { hasFeature } from "../policy.server";
import { loadPrices, selectPrices, toPriceData } from "../prices/load.server";

/** The first crash is the earliest that any figure looks back to. */
const FROM_MS = CRASHES["2020-03"].firstDayMs;

/** A portfolio's risk and limits, on the same valuation as every other page. */
export const readRisk = defineService({
  policy: { ...READ_BOOKS, plan: "books" },
  input: booksQuery,
  async run(ctx, query) {
    const { db, actor, nowMs } = ctx;
    const scope = { userId: actor.id, fromMs: FROM_MS };
    const isChosen = and(
      eq(riskLimits.userId, actor.id),
      eq(riskLimits.portfolioId, chosenPortfolioId(ctx, query)),
    );
    const [[limits], connections, markets, closes, rates, typed, ...rows] = await db.batch([
      db.select().from(riskLimits).where(isChosen),
      selectConnections(ctx),
      ...selectPrices(db, { ...scope, assets: assetsOfBooks(ctx, query) }),
      ...selectBooks(ctx, query),
    ]);
    const books = await toOpenBooks(ctx, query, rows);
    const { portfolios, portfolio, valuation } = books;
    const { currency, isSimulated, holdings, totals } = valuation;

    // Books that had to be built again may hold a coin that the batch did not know of.
    const assets = holdings.map(({ asset }) => asset);
    const isLoaded = holdings.every(
      ({ asset, price }) =>
        price?.origin !== "market" || markets.some(({ base }) => base === asset),
    );
    const history = isLoaded
      ? toPriceData([markets, closes, rates, typed])
      : await loadPrices(db, { ...scope, assets });

    const days = dailyValues(books, books.prices, { currency, nowMs });
    const report = reportRisk({ valuation, days, history }, hasFeature(actor, "advanced-risk"));
    return {
      portfolios,
      portfolio,
      currency,
      isSimulated,
      value: totals.value,
      ...report,
      limits: {
        ceilings: limits?.ceilings ?? {},
        readings: readingsOf(report),
        channels: limits?.channels,
      },
      usableChannels: usableChannels(ctx, connections),
    };
  },
});

export type RiskView = Awaited<ReturnType<typeof readRisk>>;
