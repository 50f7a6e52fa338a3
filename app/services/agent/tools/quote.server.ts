import * as z from "zod";
import { of } from "~/copy/agent/phrases";
import { sentences } from "~/copy/prose";
import { CHANGE } from "~/domain/agent/fact";
import type { Cite } from "~/domain/agent/fact-book";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { currencyOfQuote } from "~/domain/markets/conversion";
import type { Quote } from "../../markets/quotes.server";
import { defineTool } from "../tool";
import * as field from "./fields";
import { findMarket, marketEvidence, priceChart, priceIn, warnIfStale } from "./market.server";
import { openPeriod } from "./period.server";

export const quoteTool = defineTool({
  name: "quote",
  description:
    "An asset's latest close, with its change, high and low over a period. Also converts a quantity into money, or money into a quantity.",
  input: z.object({
    asset: field.asset,
    days: field.days.optional(),
    currency: field.currency.optional(),
    quantity: field.positive("Coins to value."),
    amount: field.positive("Money to express in coins."),
  }),
  specialists: ["signal-master", ...SPECIALISTS.filter((each) => each !== "signal-master")],
  async run(ctx, { asset, days, currency, ...sums }, book) {
    const market = await findMarket(ctx, asset, currency);
    const { name, symbol, changes, conversion } = market;
    const cite = book.citing(marketEvidence(market));
    const period = await openPeriod(ctx, { asset, days: days ?? 7 }, book);
    const { study, closes, citedChange, span } = period;

    const price = cite("Cours", market.price, study.unit, { priceOf: symbol });
    const converted =
      currencyOfQuote(market.quote) !== conversion.currency &&
      conversion.price !== null &&
      cite("Cours converti", conversion.price, priceIn(conversion.currency), viaRate(market));
    const quoted = converted ? `${price}, soit ${converted}` : price;
    const daily = days === 1 ? citedChange : cite("Variation sur 24 h", changes["24h"], CHANGE);
    const low = study.cite("Plus basse clôture", Math.min(...closes), study.unit);
    const high = study.cite("Plus haute clôture", Math.max(...closes), study.unit);
    const lead = days
      ? `${name} fait ${citedChange} ${span}, et cote ${quoted}.`
      : `${name} cote ${quoted}. Il fait ${daily} sur 24 h et ${citedChange} ${span}.`;
    return {
      summary: [
        sentences(
          convert(market, sums, cite),
          lead,
          closes.length > 2 && `Sur la période, ses clôtures vont de ${low} à ${high}.`,
          warnIfStale(market.isStale, market.asOfMs, cite),
        ),
      ],
      cards: [
        {
          kind: "figures",
          title: name,
          href: study.href,
          figures: [price, citedChange, low, high],
          chart: priceChart(study, [], closes.length),
        },
      ],
      followUps: [
        `Analyse ${asset}`,
        `Quels sont les supports ${of(asset)} ?`,
        `Actualités ${of(asset)}`,
      ],
    };
  },
});

function viaRate(market: Quote): { source: string } {
  const { source } = marketEvidence(market);
  const { rate } = market.conversion;
  if (!rate) return { source };
  return { source: `${source}, au taux ${rate.source === "ecb" ? "BCE" : "simulé"} du jour` };
}

function convert(
  market: Quote,
  { quantity, amount }: { quantity?: number; amount?: number },
  cite: Cite,
): string | undefined {
  const { price, currency } = market.conversion;
  if (!quantity && !amount) return undefined;
  if (price === null) return "Il me manque un taux de change récent pour cette conversion.";
  const coins = quantity ?? (amount as number) / price;
  const via = viaRate(market);
  const inCoins = cite("Quantité", coins, { kind: "quantity", symbol: market.base }, via);
  const inMoney = cite("Contre-valeur", coins * price, { kind: "money", symbol: currency }, via);
  const [from, to] = quantity ? [inCoins, inMoney] : [inMoney, inCoins];
  return `${from}, c'est ${to} au dernier cours, hors frais.`;
}
