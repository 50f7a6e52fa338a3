import { LIMIT_LABELS } from "~/copy/billing";
import { UNKNOWN } from "~/copy/format";
import { describeLimit } from "~/copy/plans";
import {
  type Feature,
  includesFeature,
  LIMITS,
  PLAN_IDS,
  PLANS,
  type PlanId,
} from "~/domain/plans";
import type { SupportTerms } from "~/domain/settings";

export interface Comparison {
  plans: string[];
  /** A value for each plan: a figure, or whether it is included. */
  rows: { label: string; values: (string | boolean)[] }[];
  note: string;
}

const FEATURES: Record<Feature, string> = {
  analysis: "Analyses, figures, signaux et alertes",
  books: "Portefeuille, imports et fiscalité",
  "api-read": "API en lecture",
  "api-write": "API en écriture",
  "advanced-risk": "VaR, corrélations et krachs rejoués",
  backtests: "Backtests",
  bots: "Auto-trading sur compte fictif",
  "priority-support": "Priorité dans la file du support",
  "own-instructions": "Vos consignes pour les spécialistes",
  "event-webhooks": "Un webhook pour tous vos événements",
  "monthly-report": "Rapport mensuel détaillé",
  branding: "Vos nom, logo et couleur",
};

const { starter, pro } = PLANS;

const NOTE = `Avec ${starter.name}, analyses, figures, signaux, alertes et séries de l'API portent sur vos ${starter.limits.watchedMarkets} premiers favoris, que vous changez quand vous voulez ; ${pro.name} les ouvre sur tous les marchés. Les cours, les actualités, les imports, la valeur du portefeuille et l'impôt couvrent toujours tous les actifs. Passer à une offre inférieure n'efface rien.`;

export function compareOffers({ delay, priorityDelay = delay }: SupportTerms): Comparison {
  const limits = LIMITS.map((limit) => ({
    label: LIMIT_LABELS[limit],
    values: PLAN_IDS.map((plan) => {
      const allowed = PLANS[plan].limits[limit];
      return allowed !== 0 && describeLimit(allowed);
    }),
  }));
  const features = Object.entries(FEATURES).map(([feature, label]) => ({
    label,
    values: PLAN_IDS.map((plan) => includesFeature(plan, feature as Feature)),
  }));
  const delayOf = (plan: PlanId): string =>
    (includesFeature(plan, "priority-support") ? priorityDelay : delay) ?? UNKNOWN;
  const delays = {
    label: "Délai de réponse du support",
    values: PLAN_IDS.map(delayOf),
  };
  return {
    plans: PLAN_IDS.map((plan) => PLANS[plan].name),
    rows: [...limits, ...features, ...(priorityDelay ? [delays] : [])],
    note: NOTE,
  };
}
