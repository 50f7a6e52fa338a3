import { formatNumber, plural } from "~/copy/format";
import { type Feature, includesFeature, PLAN_IDS, PLANS, type PlanId, TRIAL } from "~/domain/plans";
import type { SupportTerms } from "~/domain/settings";
import { type CapabilityId, isSoon } from "../availability";
import type { Heading, Point } from "./copy-shapes";

export interface Offer {
  name: string;
  price: string;
  description: string;
  highlighted: boolean;
  lines: { label: string; isSoon: boolean }[];
}

/** What a plan says on one subject, if anything. */
type Line = [needs: CapabilityId, label: string | false];

const DESCRIPTIONS: Record<PlanId, string> = {
  starter: "Pour suivre quelques marchés avec méthode.",
  pro: "Pour trader chaque jour et tester vos idées.",
  enterprise: "Pour les équipes et les professionnels.",
};

function linesOf(plan: PlanId, support: SupportTerms): Line[] {
  const { dailyAnalyses, watchedMarkets, portfolios } = PLANS[plan].limits;
  const has = (feature: Feature): boolean => includesFeature(plan, feature);
  return [
    [
      "agent",
      dailyAnalyses === null
        ? "Analyses illimitées"
        : `Analyses IA quotidiennes (${dailyAnalyses} par jour)`,
    ],
    [
      "analysis",
      watchedMarkets === null ? "Tous les marchés" : `${plural(watchedMarkets, "marché")} au choix`,
    ],
    ["alerts", has("analysis") && "Alertes en temps réel"],
    ["autoTrading", has("bots") && "Auto-trading intelligent (fictif)"],
    ["risk", has("advanced-risk") && "Gestion du risque avancée"],
    ["customAi", has("own-instructions") && "IA personnalisée"],
    ["integrations", has("event-webhooks") && "Intégration sur mesure, par webhooks"],
    ["support", supportOf(plan, support)],
    ["api", has("api-write") ? "API complète" : has("api-read") && "API de base"],
    ["backtests", has("backtests") && "Backtesting historique"],
    ["reports", has("monthly-report") && "Rapports détaillés"],
    ["multiAccount", portfolios === null && "Multi-comptes : portefeuilles illimités"],
    ["whiteLabel", has("branding") && "Marque blanche"],
  ];
}

/** Dedicated support takes staff: it is promised only once the operator has given its hours. */
function supportOf(plan: PlanId, { dedicatedHours }: SupportTerms): string {
  if (plan === "enterprise" && dedicatedHours) return `Support dédié ${dedicatedHours}`;
  return includesFeature(plan, "priority-support")
    ? "Support prioritaire"
    : "Support communautaire";
}

/** Each card names the plan below it, then what it adds to it. */
export function describeOffers(support: SupportTerms): Offer[] {
  return PLAN_IDS.map((plan, rank) => {
    const { name, priceCents, highlighted } = PLANS[plan];
    const below = PLAN_IDS[rank - 1];
    const said = below ? linesOf(below, support).map(([, label]) => label) : [];
    const added = linesOf(plan, support).flatMap(([needs, label]) =>
      label && !said.includes(label) ? { label, isSoon: isSoon(needs) } : [],
    );
    const base = below
      ? [{ label: `Tout ce que comprend ${PLANS[below].name}`, isSoon: false }]
      : [];
    return {
      name,
      price: `${formatNumber(priceCents / 100)}\u00a0€`,
      description: DESCRIPTIONS[plan],
      highlighted,
      lines: [...base, ...added],
    };
  });
}

export const PRICING_HEADING: Heading = {
  eyebrow: "Tarifs",
  title: `${TRIAL.days} jours pour juger sur pièces`,
  lead: `L'essai gratuit ouvre l'offre ${PLANS[TRIAL.plan].name}, sans carte bancaire. Vous choisissez ensuite.`,
};

export function describePricingNotes({ hours }: SupportTerms): Point[] {
  const answers = hours ? ` Horaires de réponse : ${hours}` : "";
  return [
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
      text: `Déposez une demande à toute heure et suivez-la depuis votre espace, quelle que soit votre offre.${answers}`,
      isSoon: isSoon("support"),
    },
  ];
}
