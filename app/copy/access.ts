import { cheapestWith, type Feature, type Limit, PLANS, planAbove } from "~/domain/plans";
import { formatCount } from "./format";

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
  apiCallsPerMinute: "appels d'API par minute",
  apiCallsPerDay: "appels d'API par jour",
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
  seePlans: "Voir les offres",
  needsPlan(feature: Feature): string {
    return `${FEATURE_NAMES[feature]} demande au moins l'offre ${PLANS[cheapestWith(feature)].name}. ${HOW_TO_UPGRADE}`;
  },
  limitReached(limit: Limit, allowed: number): string {
    const reached = `Limite de votre offre atteinte : ${formatCount(allowed)} ${LIMIT_NAMES[limit]}.`;
    const above = planAbove(limit, allowed);
    if (!above) return reached;
    const { name, limits } = PLANS[above];
    const more = limits[limit];
    const offer = more === null ? "lève cette limite" : `en permet ${formatCount(more)}`;
    return `${reached} L'offre ${name} ${offer}. ${HOW_TO_UPGRADE}`;
  },
  marketClosed(asset: string, allowed: number): string {
    const { name } = PLANS[planAbove("watchedMarkets", allowed) ?? "enterprise"];
    return `Votre offre couvre ${allowed} marchés suivis, vos ${allowed} premiers favoris, et ${asset} n'en fait pas partie. Modifiez vos favoris, ou passez à l'offre ${name}, qui ouvre tous les marchés.`;
  },
};
