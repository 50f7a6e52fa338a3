import type { Check } from "~/domain/bots/checklist";
import { type BotEvent, type Fill, fillOf } from "~/domain/bots/journal";
import type { Trip } from "~/domain/bots/protections";
import type { Side } from "~/domain/engine/state";
import { parseSymbol } from "~/domain/markets/symbol";
import {
  formatDateTime,
  formatNumber,
  formatPercent,
  formatPrice,
  formatRate,
  plural,
  withCurrency,
} from "../format";
import { writeCondition, writeFigures, writeReason } from "../signal-reasons";

export type Explanation = { title: string; details: string[] };
type Setting = { symbol: string; timeZone: string };
type EventOf<Kind> = Extract<BotEvent, { kind: Kind }>;

const ENTRIES: Readonly<Record<Side, string>> = { long: "Achat", short: "Vente à découvert" };
const EXITS: Readonly<Record<Side, string>> = { long: "Vente", short: "Rachat" };

export const EXIT_REASONS: Readonly<Record<NonNullable<Fill["reason"]>, string>> = {
  stop: "Stop touché",
  target: "Objectif atteint",
  expired: "Durée maximale atteinte",
  rule: "Condition de sortie",
  "daily-loss": "Perte maximale du jour",
  drawdown: "Drawdown maximal",
  member: "À votre demande",
};

const SKIP_CAUSES: Readonly<Record<EventOf<"skipped">["cause"], string>> = {
  "no-plan": "votre offre ne couvre plus ce bot",
  paused: "le bot est en pause",
  drawdown: "le drawdown maximal a arrêté le bot",
  "daily-loss": "la perte maximale du jour est atteinte",
  cooldown: "le bot est au repos après des stops",
  "stale-data": "la bougie a été traitée plus de 15 minutes après sa clôture",
  "no-shorts": "le mode interdit la vente à découvert",
  exposure: "l'exposition maximale est atteinte",
  "no-bracket": "le stop ou l'objectif est incalculable, ou trop proche du cours",
};

const CANCELLATIONS: Readonly<Record<EventOf<"cancelled">["reason"], string>> = {
  expired: "Il a expiré avant la bougie suivante.",
  "no-size": "Les liquidités manquent, ou le marché a ouvert au-delà du stop.",
  member: "Vous avez tout fermé avant que son exécution soit constatée.",
};

const MILESTONES = {
  created: { title: "Bot lancé", details: [] },
  paused: { title: "Bot en pause", details: ["Plus d'entrée. Les sorties restent surveillées."] },
  resumed: { title: "Bot relancé", details: [] },
  finished: { title: "Suivi terminé", details: [] },
};

export function nameFill({ action, side }: Pick<Fill, "action" | "side">): string {
  return (action === "enter" ? ENTRIES : EXITS)[side];
}

export function formatQuantity(quantity: number, symbol: string): string {
  return formatPrice(quantity, parseSymbol(symbol)?.base);
}

export function formatProfit(profit: number, symbol: string): string {
  const figure = formatNumber(profit, { decimals: 2, signed: true });
  return withCurrency(figure, parseSymbol(symbol)?.quote);
}

export function formatQuote(value: number | null, symbol: string): string {
  return formatPrice(value, parseSymbol(symbol)?.quote);
}

export function explainEvent(event: BotEvent, setting: Setting): Explanation {
  const { symbol } = setting;
  const reasons =
    "reasons" in event
      ? event.reasons.map((each) => writeReason(each.condition, each.figures))
      : [];
  switch (event.kind) {
    case "entry-placed":
      return {
        title: `Ordre placé : ${ENTRIES[event.side].toLowerCase()}`,
        details: [...reasons, ...describeEntryOrder(event, setting)],
      };
    case "exit-placed":
      return {
        title: "Ordre placé : sortie",
        details: event.cause === "rule" ? reasons : [`${EXIT_REASONS[event.cause]}.`],
      };
    case "skipped":
      return { title: `Entrée refusée : ${SKIP_CAUSES[event.cause]}`, details: reasons };
    case "trailed":
      return { title: `Stop suiveur déplacé à ${formatQuote(event.stop, symbol)}`, details: [] };
    case "entered":
    case "exited":
      return explainFill(fillOf(event) as Fill, symbol);
    case "cancelled":
      return { title: "Ordre d'entrée annulé", details: [CANCELLATIONS[event.reason]] };
    case "cooldown":
    case "daily-loss":
    case "drawdown":
      return explainTrip(event, setting);
    default:
      return MILESTONES[event.kind];
  }
}

/** « Oui : le RSI 14 passe au-dessus de 30 », then its figures. */
export function describeCheck({ condition, figures, holds }: Check): Explanation {
  const title = `${holds ? "Oui" : "Non"} : ${writeCondition(condition)}`;
  if (condition.left.kind === "pattern") return { title, details: [] };
  if (!figures.every(Number.isFinite)) return { title, details: ["(historique trop court)"] };
  return { title, details: [`(${writeFigures(condition, figures).join(" contre ")})`] };
}

function describeEntryOrder(order: EventOf<"entry-placed">, setting: Setting): string[] {
  const { symbol, timeZone } = setting;
  const { quantity, price, stop, target, expiresAtMs, isCapped } = order;
  const terms = [
    `Environ ${formatQuantity(quantity, symbol)} vers ${formatQuote(price, symbol)}, à l'ouverture suivante`,
    stop && `stop à ${formatQuote(stop, symbol)}`,
    target && `objectif à ${formatQuote(target, symbol)}`,
    expiresAtMs && `sortie au plus tard le ${formatDateTime(expiresAtMs, timeZone)}`,
  ];
  const cap = isCapped ? ["La taille est réduite pour respecter l'exposition maximale."] : [];
  return [`${terms.filter(Boolean).join(" ; ")}.`, ...cap];
}

function explainFill(fill: Fill, symbol: string): Explanation {
  const { quantity, price, profit, reason } = fill;
  const title = `${nameFill(fill)} de ${formatQuantity(quantity, symbol)} à ${formatQuote(price, symbol)}`;
  if (profit === null || reason === null) return { title, details: [] };
  const result = `${EXIT_REASONS[reason]}. Résultat après frais : ${formatProfit(profit, symbol)}.`;
  return { title, details: [result] };
}

function explainTrip(trip: Trip, { timeZone }: Setting): Explanation {
  const next =
    trip.kind === "drawdown"
      ? "Le bot ne prendra plus d'entrée tant que vous ne l'aurez pas relancé."
      : `Aucune entrée avant le ${formatDateTime(trip.untilMs, timeZone)}.`;
  if (trip.kind === "cooldown") {
    return { title: `Repos après ${plural(trip.stops, "stop")} de suite`, details: [next] };
  }
  const since = trip.kind === "drawdown" ? "son plus haut" : "minuit UTC";
  const loss = `Le compte a perdu ${formatPercent(trip.loss)} depuis ${since}, pour une limite de ${formatRate(trip.limit)}.`;
  return { title: `Protection : ${EXIT_REASONS[trip.kind].toLowerCase()}`, details: [loss, next] };
}
