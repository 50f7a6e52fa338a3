import { formatNumber, plural } from "~/copy/format";
import { type Feature, includesFeature, PLAN_IDS, PLANS, type PlanId, TRIAL } from "~/domain/plans";
import type { SupportTerms } from "~/domain/settings";
import type { Heading, Point } from "./copy-shapes";

export interface Offer {
  name: string;
  price: string;
  description: string;
  highlighted: boolean;
  lines: string[];
}

/** What a plan says on one subject, if anything. */
type Line = string | false;

const DESCRIPTIONS: Record<PlanId, string> = {
  starter: "Pour suivre quelques marchés avec méthode.",
  pro: "Pour trader chaque jour et tester vos idées.",
  enterprise: "Pour les équipes et les professionnels.",
};

function linesOf(plan: PlanId, support: SupportTerms): Line[] {
  const { dailyAnalyses, watchedMarkets, portfolios } = PLANS[plan].limits;
  const has = (feature: Feature): boolean => includesFeature(plan, feature);
  return [
    dailyAnalyses === null
      ? "Analyses illimitées"
      : `Analyses IA quotidiennes (${dailyAnalyses} par jour)`,
    watchedMarkets === null ? "Tous les marchés" : `${plural(watchedMarkets, "marché")} au choix`,
    has("analysis") && "Alertes en temps réel",
    has("bots") && "Auto-trading intelligent (fictif)",
    has("advanced-risk") && "Gestion du risque avancée",
    has("own-instructions") && "IA personnalisée",
    has("event-webhooks") && "Intégration sur mesure, par webhooks",
    supportOf(plan, support),
    has("api-write") ? "API complète" : has("api-read") && "API de base",
    has("backtests") && "Backtesting historique",
    has("monthly-report") && "Rapports détaillés",
    portfolios === null && "Multi-comptes : portefeuilles illimités",
    has("branding") && "Marque blanche",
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
    const said = below ? linesOf(below, support) : [];
    const added = linesOf(plan, support).flatMap((line) =>
      line && !said.includes(line) ? line : [],
    );
    const base = below ? [`Tout ce que comprend ${PLANS[below].name}`] : [];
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
    },
    {
      title: "Auto-trading sur compte fictif",
      text: "L'auto-trading fonctionne sur des comptes fictifs (paper trading) : aucun ordre réel, aucun accès à vos fonds.",
    },
    {
      title: "Support 24/7",
      text: `Déposez une demande à toute heure et suivez-la depuis votre espace, quelle que soit votre offre.${answers}`,
    },
  ];
}
