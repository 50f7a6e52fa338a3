import { sumOf } from "~/domain/billing/amounts";
import { figure, type Sheet, type Unit } from "./sheet";

const MEASURES = [
  { key: "clicks", label: "Clics", unit: "count" },
  { key: "signUps", label: "Inscrits confirmés", unit: "count" },
  { key: "payers", label: "Nouveaux payants", unit: "count" },
  { key: "earnedCents", label: "Commissions", unit: "cents" },
  { key: "paidCents", label: "Versé", unit: "cents" },
] as const satisfies { key: string; label: string; unit: Unit }[];

export type AffiliateMeasure = (typeof MEASURES)[number]["key"];
export type AffiliateMonth = Record<AffiliateMeasure, number> & {
  userId: string;
  email: string | null;
};

export function affiliateSheets(affiliates: AffiliateMonth[]): Sheet[] {
  const totals = MEASURES.map(({ key, label, unit }) => [
    label,
    figure(
      sumOf(affiliates, (one) => one[key]),
      unit,
    ),
  ]);
  return [
    {
      title: "Ensemble du programme",
      note: "Les commissions sont nettes des reprises du mois. Un versement compte au jour où son lot est payé.",
      columns: ["Chiffre", "Total"],
      rows: [["Affiliés actifs", figure(affiliates.length)], ...totals],
    },
    {
      title: "Par affilié",
      columns: ["Affilié", ...MEASURES.map(({ label }) => label)],
      rows: affiliates.map((one) => [
        one.email ?? `Compte supprimé ${one.userId.slice(0, 8)}`,
        ...MEASURES.map(({ key, unit }) => figure(one[key], unit)),
      ]),
      empty: "Aucun clic, aucune inscription ni commission ce mois-là.",
    },
  ];
}
