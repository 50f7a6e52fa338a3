import * as z from "zod";
import { of } from "~/copy/agent/phrases";
import { sentences } from "~/copy/prose";
import { assetName } from "~/domain/markets/assets";
import type { SaleTax } from "~/domain/tax/sale-tax";
import { numberField } from "../../fields";
import { readHoldings } from "../../portfolio/read.server";
import { Refusal } from "../../refusal";
import { sizePosition } from "../../ticket/size-position.server";
import { defineTool } from "../tool";
import { HELD } from "./books";
import * as field from "./fields";
import { findMarket, priceIn, rateOf } from "./market.server";
import { EURO_GAIN, EUROS, TAX_CAVEAT } from "./tax.server";

const THRESHOLDS: Record<NonNullable<SaleTax["threshold"]>, string | null> = {
  under: "Vos ventes de l'année resteraient sous le seuil d'exonération.",
  crossed:
    "Avec cette vente, vos cessions de l'année dépasseraient le seuil d'exonération, et seraient toutes imposables.",
  over: null,
};

export const saleTaxTool = defineTool({
  name: "sale_tax",
  description: "The French tax that selling an asset today would add. Give one of the three sizes.",
  input: z.object({
    asset: field.asset,
    quantity: field.positive("Coins to sell."),
    amount: field.positive("Or their value."),
    currency: field.currency.default("EUR").describe("Of the amount."),
    percent: numberField(0.01, 100).default(100).describe("Or a share of the holding."),
  }),
  specialists: ["alpha-analyst"],
  readsHoldings: true,
  async run(ctx, { asset, amount, currency, percent, ...given }, book) {
    const { holdings } = await readHoldings(ctx, { currency: "EUR" });
    const held = Number(holdings.find((each) => each.asset === asset)?.quantity ?? 0);
    if (held <= 0) {
      throw new Refusal(
        "not_found",
        `Votre portefeuille principal ne contient pas ${of(assetName(asset))} : je ne peux pas chiffrer cette vente.`,
      );
    }
    const market = amount && (await findMarket(ctx, asset, currency));
    const forAmount = market ? amount / (market.price * rateOf(market)) : undefined;
    const quantity = given.quantity ?? forAmount ?? (held * percent) / 100;
    const ticket = await sizePosition(ctx, { asset, side: "sell", currency: "EUR", quantity });
    const href = `/dashboard/ticket?asset=${asset}&side=sell&currency=EUR`;
    const cite = book.citing({
      asset,
      timeMs: ctx.nowMs,
      source: "Vente fictive au dernier cours, selon la méthode du formulaire 2086",
      isSimulated: ticket.isSimulated,
      href,
    });
    const sold = cite(
      "Quantité vendue",
      Number(ticket.quantity),
      { kind: "quantity", symbol: asset },
      HELD,
    );
    const proceeds = cite("Montant de la vente", Number(ticket.amount), EUROS, HELD);
    const sale = `Vendre ${sold} à ${cite("Prix de vente", ticket.entry, priceIn("EUR"))}, soit ${proceeds},`;
    const { tax } = ticket;
    if (!tax?.extraTax || !tax.gain || !tax.kept) {
      const cause = ticket.isSimulated ? " L'impôt ne se calcule pas sur des cours simulés." : "";
      return {
        summary: [
          `${sale} aurait un impôt que je ne peux pas chiffrer : il manque le prix réel d'autres actifs de votre portefeuille.${cause} Le ticket d'ordre vous dit lesquels saisir.`,
        ],
        cards: [{ kind: "figures", title: "Vente envisagée", href, figures: [sold, proceeds] }],
      };
    }
    const extra = cite("Impôt supplémentaire", Number(tax.extraTax), EUROS, HELD);
    const gain = cite("Plus-value", Number(tax.gain), EURO_GAIN, HELD);
    const kept = cite("Reste après frais et impôt", Number(tax.kept), EUROS, HELD);
    return {
      summary: [
        sentences(
          `${sale} ajouterait ${extra} à votre impôt de ${tax.year}, pour un résultat fiscal de ${gain}. Il vous resterait ${kept} après frais et impôt.`,
          ticket.cappedBy && "J'ai ramené la quantité à ce que vous détenez.",
          tax.threshold && THRESHOLDS[tax.threshold],
        ),
        `Ce résultat se calcule sur l'ensemble de vos cryptos, et non sur le prix de revient ${of(assetName(asset))}. ${TAX_CAVEAT}`,
      ],
      cards: [
        { kind: "figures", title: "Vente envisagée", href, figures: [proceeds, gain, extra, kept] },
      ],
      followUps: ["Combien d'impôt cette année ?"],
    };
  },
});
