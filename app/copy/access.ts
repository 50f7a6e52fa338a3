import { type Feature, includesFeature, PLAN_IDS, PLANS } from "~/domain/plans";

const FEATURE_NAMES: Record<Feature, string> = {
  analysis: "L'analyse des marchés",
  "api-read": "L'API",
  "api-write": "L'API en écriture",
};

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
    return `${FEATURE_NAMES[feature]} demande au moins l'offre ${PLANS[cheapest].name}. Écrivez-nous depuis la page Contact pour l'activer.`;
  },
};
