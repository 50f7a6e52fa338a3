import { formatMonth } from "../billing";
import { formatNumber, plural } from "../format";

export const REPORT_NAMES = {
  signals: "Signaux",
  revenue: "Recettes",
  affiliates: "Affiliation",
  usage: "Usage",
};

export type ReportId = keyof typeof REPORT_NAMES;

export const REPORTS = {
  badMonth: "Écrivez le mois sous la forme 2026-03.",
  futureMonth: "Ce mois n'a pas encore commencé.",
  tooOld: "Les rapports remontent à neuf ans au plus.",
  unknownReport: "Ce rapport n'existe pas.",
  noMatch: "Aucune ligne ne correspond. Essayez un autre mot.",
  excerpt: (shown: number, total: number): string =>
    `Extrait : ${plural(shown, "ligne")} sur ${formatNumber(total)}. Le fichier CSV les contient toutes.`,
  underWay: "Mois en cours : ces chiffres sont provisoires.",
};

export function reportTitle(report: ReportId, month: string): string {
  return `Rapport « ${REPORT_NAMES[report]} », ${formatMonth(month)}`;
}
