import * as z from "zod";
import { of } from "~/copy/agent/phrases";
import { sentences } from "~/copy/prose";
import { NUMBER, type Unit } from "~/domain/agent/fact";
import { currencyOfQuote } from "~/domain/markets/conversion";
import { type Cap, TRADE_SIDES } from "~/domain/ticket/size";
import type { Context, Member } from "../../context.server";
import { readHoldings } from "../../portfolio/read.server";
import { Refusal } from "../../refusal";
import { sizePosition } from "../../ticket/size-position.server";
import { defineTool } from "../tool";
import { HELD } from "./books";
import * as field from "./fields";
import { findMarket, openStudy, priceIn, rateOf } from "./market.server";

const CAPS: Record<Cap, string> = {
  cash: "le montant de vos liquidités",
  holding: "la quantité détenue (Vigie ne calcule pas de vente à découvert)",
};

const input = z.object({
  asset: field.asset,
  side: z.enum(TRADE_SIDES).default("buy"),
  currency: field.currency.optional().describe("Of risk and capital."),
  risk: field.positive("The money that may be lost at the stop."),
  riskPercent: field.positive("The same, in percent of the capital."),
  capital: field.positive("By default, the portfolio's value."),
  priceCurrency: field.currency.optional().describe("Of the prices. By default, the market's."),
  entry: field.positive("By default, the last price."),
  stop: field.positive("By default, beyond the daily noise."),
  stopPercent: field.positive("The stop's distance from the entry."),
  target: field.positive("The price aimed at."),
});

type Input = z.output<typeof input>;
type Sums = { risk?: number; capital?: number };

export const positionSizeTool = defineTool({
  name: "position_size",
  description: "The quantity that loses no more than an accepted sum at a stop, fees included.",
  input,
  specialists: ["guardian-risk", "signal-master"],
  readsHoldings: true,
  async run(ctx, given, book) {
    const { asset, side, target } = given;
    const { market, position } = await openStudy(ctx, { asset, timeframe: "1d" }, book);
    // Prices stay as the member typed them, and the sums are converted to match.
    const typedIn = given.entry || given.stop || target ? currencyOfQuote(market.quote) : undefined;
    const currency =
      given.priceCurrency ?? typedIn ?? given.currency ?? ctx.actor.preferences.currency;
    const rate = rateOf(await findMarket(ctx, asset, currency));
    const sumRate = rate / rateOf(await findMarket(ctx, asset, given.currency ?? currency));
    const entry = given.entry ?? (market.lastTrade?.price ?? market.price) * rate;
    const distance = given.stopPercent ? given.stopPercent / 100 : position?.stopDistance;
    const stop = given.stop ?? (distance && entry * (1 + (side === "buy" ? -distance : distance)));
    const sums = await sumsOf(ctx, { ...given, currency }, sumRate);
    const ticket = await sizePosition(ctx, { asset, side, currency, entry, stop, target, ...sums });

    const href = ticketPath({
      asset,
      side,
      currency,
      entry,
      stop,
      target,
      risk: given.risk && sums.risk,
    });
    const cite = book.citing({
      asset,
      timeMs: ctx.nowMs,
      source: "Ticket d'ordre : perte acceptée divisée par l'écart au stop, frais compris",
      isSimulated: ticket.isSimulated || market.source === "simulation",
      href,
    });
    const money: Unit = { kind: "money", symbol: currency };
    const coins: Unit = { kind: "quantity", symbol: asset };
    const risk = cite("Perte acceptée", ticket.risk, money, HELD);
    const levels = `une entrée à ${cite("Entrée", entry, priceIn(currency))} et un stop à ${cite("Stop", stop, priceIn(currency))}`;
    const wanted = cite("Quantité pour ce risque", Number(ticket.wanted), coins, HELD);
    const quantity = ticket.cappedBy
      ? cite("Quantité retenue", Number(ticket.quantity), coins, HELD)
      : wanted;
    const amount = cite("Montant de l'ordre", Number(ticket.amount), money, HELD);
    const lost = Math.abs(Number(ticket.lossAtStop));
    const loss = cite("Perte au stop", lost, money, HELD);
    const gained = lost > 0 && ticket.gainAtTarget;
    return {
      summary: [
        sentences(
          `Pour ne pas perdre plus de ${risk} avec ${levels}, la position est de ${wanted}.`,
          ticket.cappedBy &&
            `Mais ${CAPS[ticket.cappedBy]} ${lost > 0 ? `la ramène à ${quantity}` : "ne laisse aucune place à cet ordre"}.`,
          lost > 0 && `L'ordre représente ${amount}, pour ${loss} de perte au stop, frais compris.`,
          ticket.withinMax !== null &&
            `Cela dépasse la position maximale de vos paramètres, qui laisse place à ${cite("Quantité sous votre plafond", Number(ticket.withinMax), coins, HELD)}.`,
          gained &&
            `À l'objectif, le gain serait de ${cite("Gain sur risque", Number(gained) / lost, NUMBER)} fois cette perte.`,
        ),
        sentences(
          sumRate !== 1 && "J'ai converti vos sommes dans la devise des prix.",
          !given.stop &&
            !given.stopPercent &&
            "Vous n'avez pas donné de stop : je l'ai placé au-delà du bruit quotidien, d'après l'ATR.",
          !given.risk && !given.riskPercent && "La perte acceptée vient de vos paramètres.",
          "C'est un calcul, pas une incitation à passer l'ordre, et un stop peut être exécuté plus loin que prévu.",
        ),
      ],
      cards: [
        {
          kind: "figures",
          title: `Taille de position sur ${market.name}`,
          href,
          figures: lost > 0 ? [quantity, amount, loss] : [risk, wanted, quantity],
        },
      ],
      followUps: ["Et avec un stop à 5 % ?", `Quels sont les supports ${of(asset)} ?`],
    };
  },
});

async function sumsOf(ctx: Context<Member>, given: Input, rate: number): Promise<Sums> {
  const capital = given.capital && given.capital * rate;
  if (given.risk) return { capital, risk: given.risk * rate };
  const { currency, riskPercent } = given;
  const base = capital ?? Number((await readHoldings(ctx, { currency })).totals.value.known);
  if (base > 0) return { capital, risk: riskPercent && (base * riskPercent) / 100 };
  throw new Refusal(
    "invalid",
    "Quel est votre capital, ou quelle somme acceptez-vous de perdre ? Votre portefeuille est vide, je ne peux donc pas le déduire.",
  );
}

function ticketPath(order: Record<string, string | number | undefined>): string {
  const plain = new Intl.NumberFormat("en-US", {
    useGrouping: false,
    maximumSignificantDigits: 12,
  });
  const pairs = Object.entries(order).flatMap(([key, value]) =>
    value ? [[key, typeof value === "number" ? plain.format(value) : value]] : [],
  );
  return `/dashboard/ticket?${new URLSearchParams(pairs)}`;
}
