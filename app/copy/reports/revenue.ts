import type { FinanceMonth } from "~/domain/billing/finances";
import { formatMonth } from "../billing";
import { FINANCE_FIGURES } from "../finances";
import { figure, type Sheet } from "./sheet";

export function revenueSheet(months: FinanceMonth[]): Sheet {
  return {
    title: "Recettes et abonnés",
    note: "D'après les paiements reçus. Les essais et les offres accordées ne sont pas des recettes.",
    columns: ["Chiffre", ...months.map(({ month }) => formatMonth(month))],
    rows: FINANCE_FIGURES.map(({ key, label, unit }) => [
      label,
      ...months.map((month) => figure(month[key], unit)),
    ]),
  };
}
