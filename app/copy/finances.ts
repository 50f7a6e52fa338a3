import type { FinanceMonth } from "~/domain/billing/finances";
import { formatEuros } from "./billing";
import { formatNumber, formatShare } from "./format";

export interface FinanceFigure {
  key: Exclude<keyof FinanceMonth, "month">;
  label: string;
  unit: "cents" | "count" | "fraction";
}

/** The rows of the page and the columns of its CSV. */
export const FINANCE_FIGURES: FinanceFigure[] = [
  { key: "recurringCents", label: "Revenu récurrent HT", unit: "cents" },
  { key: "payers", label: "Abonnés payants", unit: "count" },
  { key: "newPayers", label: "Nouveaux abonnés", unit: "count" },
  { key: "lostPayers", label: "Abonnés perdus", unit: "count" },
  { key: "churn", label: "Attrition", unit: "fraction" },
  { key: "trials", label: "Essais commencés", unit: "count" },
  { key: "convertedTrials", label: "Essais convertis", unit: "count" },
  { key: "trialConversion", label: "Conversion des essais", unit: "fraction" },
  { key: "collectedCents", label: "Encaissé TTC", unit: "cents" },
  { key: "refundedCents", label: "Remboursé TTC", unit: "cents" },
  { key: "disputedCents", label: "Litiges TTC", unit: "cents" },
  { key: "vatCents", label: "TVA collectée", unit: "cents" },
  { key: "revenueCents", label: "Recettes nettes HT", unit: "cents" },
  { key: "failedPayments", label: "Paiements échoués", unit: "count" },
  { key: "failedCents", label: "Montant des échecs TTC", unit: "cents" },
  { key: "commissionsCents", label: "Commissions du mois", unit: "cents" },
  { key: "commissionsOwedCents", label: "Commissions dues", unit: "cents" },
];

export function formatFigure(month: FinanceMonth, { key, unit }: FinanceFigure): string {
  if (unit === "cents") return formatEuros(month[key]);
  return unit === "count" ? formatNumber(month[key]) : formatShare(month[key]);
}
