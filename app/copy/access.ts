import {
  type Feature,
  includesFeature,
  type Limit,
  PLAN_IDS,
  PLANS,
  planAbove,
} from "~/domain/plans";

const FEATURE_NAMES: Record<Feature, string> = {
  analysis: "L'analyse des marchés",
  books: "La saisie et l'import d'opérations",
  "api-read": "L'API",
  "api-write": "L'API en écriture",
  "advanced-risk": "L'analyse de risque avancée",
  backtests: "Le lancement de backtests",
  bots: "Le trading automatique sur compte fictif",
  "priority-support": "Le support prioritaire",
  "own-instructions": "La personnalisation des spécialistes",
  "event-webhooks": "L'envoi des événements par webhook",
  "monthly-report": "Le rapport mensuel",
  branding: "La marque personnalisée",
};

const LIMIT_NAMES: Record<Limit, string> = {
  dailyAnalyses: "analyses par jour",
  watchedMarkets: "marchés suivis",
  portfolios: "portefeuilles",
  bots: "bots",
};

const HOW_TO_UPGRADE = "Changez d'offre dans Paramètres, onglet Abonnement.";

export const ACCESS = {
  forbidden: "Accès non autorisé",
  signInRequired: "Connectez-vous pour continuer.",
  missingKey: "Clé d'API absente. Envoyez l'en-tête « Authorization: Bearer vg_… ».",
  unknownKey: "Cette clé d'API est inconnue ou a été révoquée.",
  readOnlyKey: "Cette clé d'API est en lecture seule. Créez une clé avec le droit d'écriture.",
  foreignOrigin:
    "Ce formulaire n'a pas été envoyé depuis Vigie (en-tête Origin absent ou étranger). Rechargez la page, puis réessayez.",
  needsPlan(feature: Feature): string {
    const cheapest = PLAN_IDS.find((plan) => includesFeature(plan, feature)) ?? "enterprise";
    return `${FEATURE_NAMES[feature]} demande au moins l'offre ${PLANS[cheapest].name}. ${HOW_TO_UPGRADE}`;
  },
  limitReached(limit: Limit, allowed: number): string {
    const { name, limits } = PLANS[planAbove(limit, allowed) ?? "enterprise"];
    const offer = limits[limit] === null ? "lève cette limite" : `en permet ${limits[limit]}`;
    return `Limite de votre offre atteinte : ${allowed} ${LIMIT_NAMES[limit]}. L'offre ${name} ${offer}. ${HOW_TO_UPGRADE}`;
  },
};
