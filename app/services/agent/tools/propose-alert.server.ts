import * as z from "zod";
import { IN_TIMEFRAME, of } from "~/copy/agent/phrases";
import { CROSSES } from "~/copy/alerts/rules";
import { sentences } from "~/copy/prose";
import type { ProposedRule } from "~/domain/agent/answer";
import { NUMBER, PERCENT } from "~/domain/agent/fact";
import type { Cite } from "~/domain/agent/fact-book";
import { MOVE_WINDOWS, WAYS } from "~/domain/alerts/rule";
import { numberField } from "../../fields";
import type { Quote } from "../../markets/quotes.server";
import { Refusal } from "../../refusal";
import { defineTool } from "../tool";
import * as field from "./fields";
import { findMarket, marketEvidence, priceIn, rateOf } from "./market.server";

const WINDOWS = { "1h": "1 h", "4h": "4 h", "24h": "24 h", "7d": "7 jours" };
const MOVES = { up: "monte", down: "baisse", any: "varie" };

const input = z.object({
  asset: field.asset,
  way: z.enum(WAYS).optional(),
  level: field.positive("A price to cross."),
  currency: field.currency.optional().describe("Of the level. By default, the market's."),
  percent: numberField(0.1, 1000).optional().describe("Or a move within the window."),
  window: z.enum(MOVE_WINDOWS).default("24h"),
  rsi: numberField(1, 99).optional().describe("Or a value for the RSI to cross."),
  timeframe: field.timeframe.default("1d"),
});

export const proposeAlertTool = defineTool({
  name: "propose_alert",
  description: "Prepares an alert for the member to confirm. It creates nothing.",
  input,
  specialists: ["guardian-risk", "signal-master", "opportunity-hunter", "alpha-analyst"],
  proposes: true,
  async run(ctx, wanted, book) {
    const market = await findMarket(ctx, wanted.asset, wanted.currency);
    const { symbol } = market;
    const cite = book.citing(marketEvidence(market));
    const asked = book.citing({
      ...marketEvidence(market),
      timeMs: ctx.nowMs,
      source: "Votre demande",
      href: null,
    });
    const { rule, condition } = draft(wanted, market, asked);
    const current = market.lastTrade?.price ?? market.price;
    const price = cite("Cours", current, priceIn(market.quote), {
      timeMs: market.lastTrade?.atMs ?? market.asOfMs,
    });
    if (
      rule.kind === "price" &&
      (rule.way === "up" ? current >= rule.level : current <= rule.level)
    ) {
      return {
        summary: [
          `${market.name} cote ${price} : il est déjà ${rule.way === "up" ? "au-dessus de" : "sous"} ce seuil. À quel prix voulez-vous l'alerte ?`,
        ],
      };
    }
    return {
      summary: [
        sentences(
          `J'ai préparé cette alerte ; ${market.name} cote ${price}.`,
          wanted.level !== undefined &&
            wanted.currency &&
            rateOf(market) !== 1 &&
            "J'ai converti votre seuil dans la devise du marché, au taux du jour.",
          "Si vous la confirmez, elle vous préviendra une seule fois, dans vos notifications.",
        ),
      ],
      proposals: [{ kind: "alert", symbol, rule, label: `M'alerter quand ${condition}` }],
    };
  },
});

function draft(
  { way, level: typed, currency, percent, window, rsi, timeframe }: z.output<typeof input>,
  market: Quote,
  cite: Cite,
): { rule: ProposedRule; condition: string } {
  if (rsi) {
    const side = way ?? (rsi < 50 ? "down" : "up");
    return {
      rule: { kind: "indicator", indicator: "rsi", way: side, threshold: rsi, timeframe },
      condition: `le RSI ${of(market.name)} ${IN_TIMEFRAME[timeframe]} ${CROSSES[side]} ${cite("Seuil du RSI", rsi, NUMBER)}`,
    };
  }
  if (percent) {
    return {
      rule: { kind: "move", way: way ?? "any", percent, window },
      condition: `${market.name} ${MOVES[way ?? "any"]} de ${cite("Variation", percent / 100, PERCENT)} en ${WINDOWS[window]}`,
    };
  }
  if (!typed) {
    throw new Refusal(
      "invalid",
      `À quel prix voulez-vous une alerte sur ${market.name} ? Une variation en pourcentage ou un seuil de RSI conviennent aussi ; les autres alertes se créent dans la page Alertes.`,
    );
  }
  const level = Number((currency ? typed / rateOf(market) : typed).toPrecision(8));
  const side = way ?? (level > (market.lastTrade?.price ?? market.price) ? "up" : "down");
  return {
    rule: { kind: "price", way: side, level },
    condition: `${market.name} ${CROSSES[side]} ${cite("Seuil", level, priceIn(market.quote))}`,
  };
}
