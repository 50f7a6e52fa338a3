import type { Sum } from "~/domain/books/snapshot";
import type { LimitKind } from "~/domain/risk/limits";
import { formatMonth } from "./billing";
import { plural } from "./format";
import type { NotificationContent } from "./notifications";
import { LIMIT_NAMES } from "./risk/limits";

export const REPORTS = {
  badMonth: "Un mois s'écrit comme 2025-07, à partir de 2009-01.",
  notOver: "Ce mois n'est pas terminé : son rapport sera prêt le 1er du mois suivant.",
  simulated:
    "Les quantités sont réelles, mais les prix qui les valorisent sont inventés : le rapport ne donne ni gain ni rendement.",
  method:
    "Le mois est compté en heure UTC, et valorisé aux clôtures journalières. Le rendement est pondéré par le temps : les apports et les retraits ne le changent pas. Les gains réalisés suivent le prix de revient moyen, qui n'est pas la méthode fiscale. Le rapport est recalculé à chaque lecture : corriger une opération le corrige aussi.",
};

export function reportReady(month: string): NotificationContent {
  return {
    title: `Votre rapport mensuel est prêt : ${formatMonth(month)}`,
    body: "Valeur, rendement, flux, frais, impôt, bots et alertes, à imprimer ou à télécharger.",
    path: `/dashboard/reports?month=${month}`,
  };
}

/** What an alert fired on: a market, an asset, the news or a risk limit. */
export function subjectName(subject: string): string {
  if (subject === "news") return "Actualités";
  return Object.hasOwn(LIMIT_NAMES, subject)
    ? `Limite : ${LIMIT_NAMES[subject as LimitKind]}`
    : subject;
}

/** « hors 2 actifs sans prix », where the sum is incomplete. */
export function describeGap(sum: Sum | null, term: string): string | undefined {
  return sum?.unknownCount ? `hors ${plural(sum.unknownCount, term)} sans prix` : undefined;
}
