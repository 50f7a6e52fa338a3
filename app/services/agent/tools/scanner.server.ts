import * as z from "zod";
import { IN_TIMEFRAME, overDays } from "~/copy/agent/phrases";
import { listed, sentences } from "~/copy/prose";
import { CHANGE, NUMBER } from "~/domain/agent/fact";
import type { Cite } from "~/domain/agent/fact-book";
import { SCREENS } from "~/domain/agent/screens";
import { screenMarkets } from "../../markets/screen.server";
import { defineTool } from "../tool";
import * as field from "./fields";
import { mainMarkets, marketEvidence, marketPath, priceIn, warnIfStale } from "./market.server";
import { type Candidate, SCREEN_RULES } from "./screens";

const MARKETS_PATH = "/dashboard/markets";
const NAMED = 3;

export const scannerTool = defineTool({
  name: "scanner",
  description: "Ranks all markets by one screen, or shows the member's watchlist.",
  input: z.object({
    screen: z.enum(SCREENS).default("overview"),
    days: field.days.default(1).describe("1, 7 or 30."),
    timeframe: field.timeframe.default("1d"),
    count: z.number().int().min(1).max(10).optional(),
  }),
  specialists: ["opportunity-hunter", "alpha-analyst"],
  async run(ctx, { screen, days: wanted, timeframe, count }, book) {
    const [days, key] = nearestPeriod(wanted);
    const { title, measure, isLowestFirst, figure } = SCREEN_RULES[screen];
    const markets = mainMarkets(await screenMarkets(ctx, { timeframe })).map((market) => ({
      ...market,
      change: market.changes[key],
    }));
    const ranked = markets
      .flatMap((market) => {
        const score = measure(market);
        return typeof score === "number" ? [{ ...market, score }] : [];
      })
      .sort((a, b) => (isLowestFirst ? a.score - b.score : b.score - a.score));
    const heading = `${title} ${figure ? IN_TIMEFRAME[timeframe] : overDays(days)}`;
    const [first] = ranked;
    if (!first) {
      return screen === "watchlist"
        ? {
            summary: ["Vous n'avez pas encore de favori."],
            followUps: ["Ajoute BTC à mes favoris"],
          }
        : { summary: [`${heading} : aucun des marchés suivis n'est dans ce cas.`] };
    }
    const rows = ranked.slice(0, count ?? (screen === "watchlist" ? 10 : 5)).map((market) => {
      const cite = book.citing(marketEvidence(market));
      const price = cite("Cours", market.price, priceIn(market.quote), { priceOf: market.symbol });
      const change = cite(`Variation ${overDays(days)}`, market.change, CHANGE);
      const studied = { timeMs: market.analysis.asOfMs, href: marketPath(market, timeframe) };
      const score = figure ? [cite(figure.label, market.score, figure.unit, studied)] : [];
      return { cells: [market.name, price, change, ...score], href: marketPath(market) };
    });
    const named = rows.slice(0, NAMED).map(({ cells }) => `${cells[0]} (${cells.at(-1)})`);
    const cite = book.citing({
      ...marketEvidence(first),
      asset: null,
      source: "Dernières clôtures des marchés suivis",
      href: MARKETS_PATH,
    });
    return {
      summary: [
        sentences(
          days !== wanted && "Le scanner ne classe que sur un jour, une semaine ou un mois.",
          screen === "overview" && describeBreadth(markets, days, cite),
          `${heading}${figure ? `, d'après la mesure « ${figure.label} »` : ""} : ${listed(named)}.`,
          screen !== "watchlist" && "C'est un constat, pas une liste d'achats.",
          warnIfStale(first.isStale, first.asOfMs, cite),
        ),
      ],
      cards: [
        {
          kind: "table",
          title: heading,
          href: MARKETS_PATH,
          columns: [
            "Actif",
            "Cours",
            `Variation ${overDays(days)}`,
            ...(figure ? [figure.label] : []),
          ],
          rows,
        },
      ],
      followUps: [
        `Analyse ${first.base}`,
        screen === "losers" ? "Qu'est-ce qui monte ?" : "Qu'est-ce qui baisse ?",
        screen === "oversold" ? "Comment va le marché ?" : "Quelles cryptos sont survendues ?",
      ],
    };
  },
});

function nearestPeriod(days: number): [number, "24h" | "7d" | "30d"] {
  if (days < 4) return [1, "24h"];
  return days < 18 ? [7, "7d"] : [30, "30d"];
}

function describeBreadth(markets: Candidate[], days: number, cite: Cite): string {
  const known = markets.flatMap(({ change }) => change ?? []);
  const rising = known.filter((change) => change > 0).length;
  const share = rising / known.length;
  const mood = share > 0.6 ? "plutôt en hausse" : share < 0.4 ? "plutôt en baisse" : "partagé";
  return `Le marché est ${mood} ${overDays(days)} : ${cite("Actifs en hausse", rising, NUMBER)} en hausse sur ${cite("Actifs mesurés", known.length, NUMBER)} suivis.`;
}
