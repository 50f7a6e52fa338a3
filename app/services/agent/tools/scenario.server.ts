import * as z from "zod";
import type { Currency } from "~/domain/accounts/preferences";
import { CHANGE } from "~/domain/agent/fact";
import { isCurrency } from "~/domain/ledger/currencies";
import { assetName } from "~/domain/markets/assets";
import { countsAsDollar } from "~/domain/markets/conversion";
import type { Context, Member } from "../../context.server";
import { numberField } from "../../fields";
import { readHoldings } from "../../portfolio/read.server";
import { Refusal } from "../../refusal";
import { defineTool } from "../tool";
import { booksEvidence, EMPTY_PORTFOLIO, HELD, PORTFOLIO_PATH } from "./books";
import * as field from "./fields";
import { findMarket, rateOf } from "./market.server";

export const scenarioTool = defineTool({
  name: "scenario",
  description: "What the member's portfolio would be worth if one asset, or all coins, moved.",
  input: z.object({
    asset: field.asset.optional(),
    percent: numberField(-100, 10_000).optional().describe("Negative for a fall."),
    price: field.positive("Or the price that the asset would reach."),
    currency: field.currency.optional().describe("Of that price. By default, the market's."),
  }),
  specialists: ["guardian-risk", "alpha-analyst"],
  readsHoldings: true,
  async run(ctx, given, book) {
    const { asset } = given;
    const percent = given.percent ?? (await percentToPrice(ctx, given));
    const { holdings, totals, currency: symbol, isSimulated } = await readHoldings(ctx, {});
    const total = Number(totals.value.known);
    if (total === 0) return EMPTY_PORTFOLIO;
    const exposed = holdings
      .filter((each) =>
        asset ? each.asset === asset : !isCurrency(each.asset) && !countsAsDollar(each.asset),
      )
      .reduce((sum, { value }) => sum + Number(value), 0);
    const subject = asset ? assetName(asset) : "chacune de vos cryptos";
    if (exposed === 0) {
      return {
        summary: ["Aucune position valorisée de votre portefeuille principal ne serait touchée."],
      };
    }
    const cite = book.citing(booksEvidence(ctx.nowMs, isSimulated));
    const effect = (exposed * percent) / 100;
    const move = cite("Hypothèse", percent / 100, CHANGE, {
      source: "Votre hypothèse",
      href: null,
    });
    const before = cite("Valeur actuelle", total, { kind: "money", symbol }, HELD);
    const after = cite("Valeur dans ce cas", total + effect, { kind: "money", symbol }, HELD);
    const gap = cite("Écart", effect, { kind: "gain", symbol }, HELD);
    const share = cite("Effet sur le portefeuille", effect / total, CHANGE);
    return {
      summary: [
        `Si ${subject} faisait ${move}, votre portefeuille passerait de ${before} à ${after}, soit ${gap} (${share}).`,
        asset
          ? "Ce calcul laisse vos autres positions immobiles, alors que les cryptos bougent souvent ensemble."
          : "Ce calcul laisse vos devises et vos stablecoins immobiles. C'est une hypothèse, pas une prévision.",
      ],
      cards: [
        {
          kind: "figures",
          title: "Scénario",
          href: PORTFOLIO_PATH,
          figures: [before, after, gap, share],
        },
      ],
      followUps: ["Mon portefeuille est-il risqué ?"],
    };
  },
});

async function percentToPrice(
  ctx: Context<Member>,
  { asset, price, currency }: { asset?: string; price?: number; currency?: Currency },
): Promise<number> {
  if (!asset || !price) {
    throw new Refusal(
      "invalid",
      "Quelle variation faut-il supposer ? Donnez un pourcentage, ou une crypto et son prix.",
    );
  }
  const market = await findMarket(ctx, asset, currency);
  return (price / (market.price * (currency ? rateOf(market) : 1)) - 1) * 100;
}
