import * as z from "zod";
import { of } from "~/copy/agent/phrases";
import { listed, sentences } from "~/copy/prose";
import { CHANGE, PERCENT, type Unit } from "~/domain/agent/fact";
import type { Cite } from "~/domain/agent/fact-book";
import { assetName } from "~/domain/markets/assets";
import { PERIODS } from "~/domain/portfolio/performance";
import type { ValuedHolding } from "~/domain/portfolio/value";
import { type PortfolioView, readPortfolio } from "../../portfolio/read.server";
import { defineTool, type Finding } from "../tool";
import { booksEvidence, EMPTY_PORTFOLIO, HELD, PORTFOLIO_PATH } from "./books";
import * as field from "./fields";
import { priceIn } from "./market.server";

const SHOWN = 8;
const SPANS = {
  "1m": "sur un mois",
  "3m": "sur trois mois",
  "1y": "sur un an",
  all: "depuis le début",
};
const NO_GAINS = "Sur un marché simulé, je ne calcule pas vos gains : ils seraient inventés.";

export const holdingsTool = defineTool({
  name: "holdings",
  description: "The member's main portfolio: value, allocation, gains and return; or one holding.",
  input: z.object({
    asset: field.asset.optional(),
    period: z.enum(PERIODS).default("all"),
    currency: field.currency.optional(),
  }),
  specialists: ["alpha-analyst", "guardian-risk"],
  readsHoldings: true,
  async run(ctx, { asset, ...query }, book) {
    const view = await readPortfolio(ctx, query);
    if (view.holdings.length === 0) return EMPTY_PORTFOLIO;
    const cite = book.citing(booksEvidence(ctx.nowMs, view.isSimulated));
    if (!asset) return describeAll(view, cite);
    const holding = view.holdings.find((each) => each.asset === asset);
    if (holding) return describeOne(holding, view, cite);
    return { summary: [`Votre portefeuille principal ne contient pas ${of(assetName(asset))}.`] };
  },
});

function describeAll(view: PortfolioView, cite: Cite): Finding {
  const { currency, totals, holdings, performance, attention } = view;
  const money: Unit = { kind: "money", symbol: currency };
  const gain: Unit = { kind: "gain", symbol: currency };
  const value = cite("Valeur", Number(totals.value.known), money, HELD);
  const gains = totals.gains && {
    unrealised: cite("Gain latent", Number(totals.gains.unrealised.known), gain, HELD),
    realised: cite("Gain réalisé", Number(totals.gains.realised.known), gain, HELD),
    isPartial: totals.gains.unrealised.unknownCount + totals.gains.realised.unknownCount > 0,
  };
  const growth =
    performance.timeWeightedReturn !== null &&
    cite("Rendement", performance.timeWeightedReturn, CHANGE);
  const shares = holdings
    .filter(({ share }) => share)
    .slice(0, SHOWN)
    .map(({ asset, share }) => ({
      label: assetName(asset),
      share: cite("Part du portefeuille", share, PERCENT, { asset }),
    }));
  const largest = shares.slice(0, 3).map(({ label, share }) => `${label} (${share})`);
  const points = performance.points.flatMap(({ timeMs, value }) =>
    value === null ? [] : [{ timeMs, value: Math.round(value) }],
  );
  return {
    summary: [
      sentences(
        `Votre portefeuille principal vaut ${value}.`,
        largest.length > 0 && `Il repose d'abord sur ${listed(largest)}.`,
        attention.unpriced.length > 0 &&
          `Faute de cours, ce total laisse de côté ${listed(attention.unpriced)}.`,
      ),
      gains
        ? sentences(
            `Votre résultat latent est de ${gains.unrealised}, et votre résultat réalisé, ventes et échanges compris, de ${gains.realised}.`,
            gains.isPartial && "Ces sommes sont partielles : des prix manquent.",
            growth &&
              `Hors dépôts et retraits, le rendement est de ${growth} ${SPANS[view.period]}.`,
          )
        : NO_GAINS,
    ],
    cards: [
      {
        kind: "figures",
        title: "Votre portefeuille",
        href: PORTFOLIO_PATH,
        figures: [
          value,
          ...(gains ? [gains.unrealised, gains.realised] : []),
          ...(growth ? [growth] : []),
        ],
        chart: {
          label: "Valeur du portefeuille",
          unit: money,
          ...HELD,
          curves: [{ label: "Valeur", points }],
        },
      },
      { kind: "shares", title: "Répartition", href: null, shares },
    ],
    followUps: ["Mon portefeuille est-il risqué ?", "Combien d'impôt cette année ?"],
  };
}

function describeOne(holding: ValuedHolding, view: PortfolioView, cite: Cite): Finding {
  const { asset, value, averageCost, unrealised } = holding;
  const symbol = view.currency;
  const held = { ...HELD, asset };
  const quantity = cite(
    "Quantité",
    Number(holding.quantity),
    { kind: "quantity", symbol: asset },
    held,
  );
  const worth = value && cite("Valeur", Number(value), { kind: "money", symbol }, held);
  const cost =
    averageCost && cite("Prix de revient", Number(averageCost), priceIn(symbol), { asset });
  const gain =
    unrealised && cite("Gain latent", Number(unrealised), { kind: "gain", symbol }, held);
  return {
    summary: [
      sentences(
        worth
          ? `Vous détenez ${quantity}, soit ${worth} et ${cite("Part du portefeuille", holding.share, PERCENT, { asset })} de votre portefeuille principal.`
          : `Vous détenez ${quantity}, que je ne peux pas valoriser.`,
        cost && `Votre prix de revient est de ${cost} par ${asset}.`,
        gain &&
          `Le résultat latent est de ${gain} (${cite("Gain latent sur le coût", holding.unrealisedReturn, CHANGE, { asset })}).`,
        view.isSimulated && NO_GAINS,
      ),
    ],
    cards: [
      {
        kind: "figures",
        title: `Votre position en ${assetName(asset)}`,
        href: PORTFOLIO_PATH,
        figures: [quantity, worth, cost, gain].flatMap((figure) => figure || []),
      },
    ],
    followUps: [
      `Combien d'impôt si je vends la moitié de mes ${asset} ?`,
      `Et si ${asset} perd 20 % ?`,
    ],
  };
}
