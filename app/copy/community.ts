import { MIN_DISTANCE } from "~/domain/community/idea";
import { MAX_OPEN_IDEAS, type ReportReason } from "~/domain/community/rules";
import type { Terms } from "~/domain/signals/follow";
import type { Outcome, SignalStatus } from "~/domain/signals/signal";
import { formatPercent, formatPrice, formatShare, plural } from "./format";
import type { NotificationContent } from "./notifications";

export const REASON_NAMES: Record<ReportReason, string> = {
  scam: "Arnaque ou promesse de gain",
  abuse: "Insulte ou harcèlement",
  spam: "Publicité ou hors sujet",
  "personal-data": "Données personnelles",
  other: "Autre manquement aux règles",
};

export const IDEA_STATUS_NAMES: Record<SignalStatus, string> = {
  open: "En cours",
  target: "Objectif atteint",
  stop: "Stop touché",
  expired: "Arrivée à échéance",
};

export const COMMUNITY = {
  pseudonymShape:
    "Un pseudonyme compte de 3 à 24 lettres ou chiffres, sans espace. Le point et les tirets sont permis à l'intérieur.",
  pseudonymTaken: "Ce pseudonyme, ou un autre trop proche, est déjà pris.",
  pseudonymOfficial:
    "Ce pseudonyme pourrait passer pour celui de l'équipe. Choisissez-en un autre.",
  mustJoin: "Choisissez un pseudonyme dans l'onglet « Mon profil » avant de publier.",
  suspended:
    "La modération a suspendu votre participation. La date de fin est dans « Mon profil ».",
  unknownMember: "Ce membre n'existe pas, ou n'est plus visible.",
  unknownPost: "Ce message n'existe pas, ou n'est plus visible.",
  notYourself: "Cette action ne s'applique pas à votre propre profil.",
  notStaff: "Un membre de l'équipe ne se suspend pas ici. Adressez-vous à un administrateur.",
  unknownMarket: "Choisissez un marché de la liste.",
  staleMarket: "Ce marché n'a pas de bougie horaire récente : l'idée ne pourrait pas être évaluée.",
  notAPrice: "Saisissez un prix supérieur à zéro.",
  tooManyIdeas: `Vous avez déjà ${MAX_OPEN_IDEAS} idées en cours. Attendez l'issue de l'une d'elles.`,
  alreadyPosted: "Vous venez déjà de publier ce message.",
  discordInvite: "Collez une invitation de la forme https://discord.gg/abc123.",
  wrongLevel(level: "stop" | "target", { side, entry }: Pick<Terms, "side" | "entry">): string {
    const where = (level === "stop") === (side === "long") ? "au-dessous" : "au-dessus";
    const name = level === "stop" ? "Le stop" : "L'objectif";
    return `${name} doit être au moins ${formatShare(MIN_DISTANCE)} ${where} du dernier cours, ${formatPrice(entry)}.`;
  },
};

export function ideaPath(id: number): string {
  return `/dashboard/members/ideas/${id}`;
}

export function suspensionName(days: number): string {
  return days < 365 ? plural(days, "jour") : plural(days / 365, "an");
}

const APPEAL = "Pour contester cette décision, écrivez au support.";

export const COMMUNITY_NOTICES = {
  reply: (ideaId: number): NotificationContent => ({
    title: "Nouvelle réponse",
    body: "Un membre a répondu à votre idée.",
    path: ideaPath(ideaId),
  }),
  scored: (ideaId: number, symbol: string, outcome: Outcome): NotificationContent => ({
    title: `Votre idée sur ${symbol} est close`,
    body: `${IDEA_STATUS_NAMES[outcome.status]} : ${formatPercent(outcome.netReturn, { signed: true })} après frais.`,
    path: ideaPath(ideaId),
  }),
  hidden: (ideaId: number, reason: ReportReason): NotificationContent => ({
    title: "Un de vos messages a été masqué",
    body: `Motif : ${REASON_NAMES[reason]}. ${APPEAL}`,
    path: ideaPath(ideaId),
  }),
  suspended: (days: number, reason: ReportReason): NotificationContent => ({
    title: `Participation suspendue pour ${suspensionName(days)}`,
    body: `Motif : ${REASON_NAMES[reason]}. Vos autres outils restent accessibles. ${APPEAL}`,
    path: "/dashboard/members/me",
  }),
};
