import { BRIEF_LINES, type Brief } from "~/domain/brief/brief";
import { findExposures } from "~/domain/brief/concerns";
import { busiestByAsset, rankMovers } from "~/domain/brief/movers";
import type { OpenBooks } from "../ledger/open-books.server";
import type { Quote } from "../markets/quotes.server";
import type { BriefRows } from "./select.server";

const NO_COUNTS = { haltedBots: 0, brokenChannels: 0, blindAlerts: 0, firings: 0 };

/** The one brief that the home page and the mail both show. */
export function toBrief(rows: BriefRows, quotes: Quote[], books: OpenBooks): Brief {
  const [readings, open, limits, [counts = NO_COUNTS]] = rows;
  const { portfolios, snapshot, valuation } = books;
  const markets = busiestByAsset(quotes);
  const watched = markets.filter(({ isWatched }) => isWatched);
  const movers = rankMovers(watched, readings);
  const moving = (sign: number): number =>
    movers.filter(({ change }) => Math.sign(change ?? 0) === sign).length;
  const changeToday = (asset: string): number | null =>
    markets.find(({ base, isStale }) => base === asset && !isStale)?.changes["24h"] ?? null;

  return {
    watched: { count: watched.length, rising: moving(1), falling: moving(-1) },
    movers: movers.slice(0, BRIEF_LINES),
    sources: [...new Set(watched.map(({ source }) => source))],
    asOfMs: watched.length > 0 ? Math.max(...watched.map(({ asOfMs }) => asOfMs)) : null,
    signals: open.map(({ signal }) => signal),
    signalCount: open[0]?.count ?? 0,
    breaches: portfolios.flatMap(({ id, name }) => {
      const breached = limits.find(({ portfolioId }) => portfolioId === id)?.breached ?? [];
      return breached.map((limit) => ({ portfolioId: id, portfolioName: name, limit }));
    }),
    exposures: findExposures(valuation.holdings, changeToday),
    chores: {
      ...counts,
      questions: snapshot.questionCount,
      overdrafts: snapshot.overdrafts.length,
      unpriced: valuation.holdings.filter(({ price }) => !price).length,
      staleMarkets: watched.filter(({ isStale }) => isStale).length,
    },
  };
}
