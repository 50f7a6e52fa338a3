import * as z from "zod";
import { listed, sentences } from "~/copy/prose";
import { LIMIT_NAMES } from "~/copy/risk/limits";
import { PERCENT } from "~/domain/agent/fact";
import type { Cite } from "~/domain/agent/fact-book";
import { assetName } from "~/domain/markets/assets";
import { judgeLimits } from "~/domain/risk/limits";
import { type RiskView, readRisk } from "../../risk/read.server";
import { defineTool } from "../tool";
import { booksEvidence, EMPTY_PORTFOLIO, HELD } from "./books";

const RISK_PATH = "/dashboard/risk";

export const riskTool = defineTool({
  name: "risk",
  description: "The risk of the member's main portfolio: volatility, falls, concentration, limits.",
  input: z.object({}),
  specialists: ["guardian-risk", "alpha-analyst"],
  readsHoldings: true,
  async run(ctx, _input, book) {
    const view = await readRisk(ctx, {});
    const { market, byAsset, limits } = view;
    const [largest] = byAsset.shares;
    if (!largest) return EMPTY_PORTFOLIO;
    const cite = book.citing({
      ...booksEvidence(ctx.nowMs, view.isSimulated),
      source: "Vos positions d'aujourd'hui, soumises aux clôtures quotidiennes passées",
      href: RISK_PATH,
    });
    const daily = cite("Volatilité quotidienne", market?.volatility.daily, PERCENT);
    const yearly = cite("Volatilité annuelle", market?.volatility.yearly, PERCENT);
    const fall = cite("Pire baisse", market?.drawdown.deepest, PERCENT);
    const share = cite("Première position", largest.share, PERCENT, { asset: largest.name });
    const breached = judgeLimits(limits.ceilings, limits.readings, []).breached;
    const leftOut = [...view.unpriced, ...(market?.basis.leftOut ?? [])];
    return {
      summary: [
        sentences(
          market
            ? `Vos positions actuelles varient d'environ ${daily} un jour ordinaire, et auraient perdu jusqu'à ${fall} depuis un sommet sur la période mesurée.`
            : "Vos positions ont trop peu d'historique pour mesurer leur volatilité.",
          `${assetName(largest.name)} pèse ${share} du portefeuille${largest.share > 0.5 ? ", qui dépend donc surtout d'un seul actif" : ""}.`,
          breached.length > 0 &&
            `Limites dépassées : ${listed(breached.map((kind) => `« ${LIMIT_NAMES[kind]} »`))}.`,
        ),
        sentences(
          describeTail(view, cite),
          leftOut.length > 0 && `Faute de cours, la mesure laisse de côté ${listed(leftOut)}.`,
          "Le prochain krach peut être pire que les précédents.",
        ),
      ],
      cards: [
        {
          kind: "figures",
          title: "Votre risque",
          href: RISK_PATH,
          figures: [daily, yearly, fall, share],
        },
      ],
      followUps: ["Et si le marché perd 30 % ?", "C'est quoi le drawdown ?"],
    };
  },
});

function describeTail({ advanced, market, currency }: RiskView, cite: Cite): string | null {
  if (!advanced) return "La VaR, les corrélations et les krachs rejoués demandent l'offre Pro.";
  const [tail] = advanced.tails;
  if (!tail || !market) return null;
  const share = cite("VaR à un jour sur vingt", tail.valueAtRisk, PERCENT);
  const loss = tail.valueAtRisk * market.basis.measuredValue;
  const sum = cite("VaR en valeur", loss, { kind: "money", symbol: currency }, HELD);
  return `Un jour sur vingt, la perte aurait dépassé ${share}, soit ${sum} (c'est la VaR).`;
}
