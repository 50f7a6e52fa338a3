import { formatNumber } from "~/copy/format";
import { PLAN_IDS, PLANS, type PlanId, TRIAL } from "~/domain/plans";
import { type CapabilityId, isSoon } from "../availability";
import type { Heading, Point } from "./copy-shapes";

export interface Offer {
  name: string;
  price: string;
  description: string;
  highlighted: boolean;
  lines: { label: string; isSoon: boolean }[];
}

type Pitch = { description: string; lines: [label: string, needs?: CapabilityId][] };

const PITCHES: Record<PlanId, Pitch> = {
  starter: {
    description: "Pour suivre quelques marchés avec méthode.",
    lines: [
      ["Analyses IA quotidiennes", "agent"],
      ["5 marchés", "analysis"],
      ["Alertes en temps réel", "alerts"],
      ["Support communautaire", "community"],
      ["API de base", "api"],
    ],
  },
  pro: {
    description: "Pour trader chaque jour et tester vos idées.",
    lines: [
      ["Analyses illimitées", "analysis"],
      ["50+ marchés", "analysis"],
      ["Auto-trading intelligent (fictif)", "autoTrading"],
      ["Gestion du risque avancée", "risk"],
      ["Support prioritaire", "support"],
      ["API complète", "api"],
      ["Backtesting historique", "backtests"],
    ],
  },
  enterprise: {
    description: "Pour les équipes et les professionnels.",
    lines: [
      [`Tout ce que comprend ${PLANS.pro.name}`],
      ["IA personnalisée", "customAi"],
      ["Intégration sur mesure", "integrations"],
      ["Support dédié 24/7", "support"],
      ["Rapports détaillés", "reports"],
      ["Multi-comptes", "multiAccount"],
      ["Marque blanche", "whiteLabel"],
    ],
  },
};

function toOffer(id: PlanId): Offer {
  const { name, priceCents, highlighted } = PLANS[id];
  const { description, lines } = PITCHES[id];
  return {
    name,
    price: `${formatNumber(priceCents / 100)}\u00a0€`,
    description,
    highlighted,
    lines: lines.map(([label, needs]) => ({ label, isSoon: needs !== undefined && isSoon(needs) })),
  };
}

export const OFFERS: Offer[] = PLAN_IDS.map(toOffer);

export const PRICING_HEADING: Heading = {
  eyebrow: "Tarifs",
  title: `${TRIAL.days} jours pour juger sur pièces`,
  lead: `L'essai gratuit ouvre l'offre ${PLANS[TRIAL.plan].name}, sans carte bancaire. Vous choisissez ensuite.`,
};

export const PRICING_NOTES: Point[] = [
  {
    title: "Abonnement sans engagement",
    text: "Les prix sont mensuels, TVA comprise, et vous résiliez à tout moment. Rien n'est prélevé à la fin de l'essai.",
    isSoon: isSoon("billing"),
  },
  {
    title: "Auto-trading sur compte fictif",
    text: "L'auto-trading fonctionne sur des comptes fictifs (paper trading) : aucun ordre réel, aucun accès à vos fonds.",
    isSoon: isSoon("autoTrading"),
  },
  {
    title: "Support 24/7",
    text: "Déposez une demande à toute heure et suivez-la depuis votre espace, quelle que soit votre offre.",
    isSoon: isSoon("support"),
  },
];
