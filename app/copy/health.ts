import type { CheckName, CheckState, Finding } from "~/domain/health/checks";

export const CHECK_TITLES: Record<CheckName, string> = {
  database: "Base de données",
  jobs: "Tâches planifiées",
  markets: "Données de marché",
  mail: "Emails",
  sources: "Sources externes",
};

export const CHECK_STATE_NAMES: Record<CheckState, string> = {
  ok: "Opérationnel",
  degraded: "Perturbé",
  down: "En panne",
  off: "Non utilisé",
  unknown: "Inconnu",
};

export const FINDINGS: Record<Finding, string> = {
  "database-answers": "Elle répond normalement.",
  "database-slow": "Elle répond lentement.",
  "database-down": "Elle ne répond pas : la connexion et l'espace membre sont indisponibles.",
  "jobs-running": "Alertes, signaux et bots sont traités chaque minute.",
  "jobs-late": "Alertes, signaux et bots sont traités avec du retard.",
  "jobs-failing": "Un traitement a échoué ces dernières minutes.",
  "jobs-stopped": "Alertes, signaux et bots ne sont plus traités.",
  "jobs-never-ran": "Aucun passage n'a encore été enregistré.",
  "markets-fresh": "Les bougies horaires sont à jour.",
  "markets-simulated": "Marché simulé : ses bougies horaires sont à jour.",
  "markets-partly-late": "Une partie des marchés est en retard.",
  "markets-late": "Les bougies n'arrivent plus.",
  "markets-not-followed": "Ce site ne suit aucun marché en direct.",
  "mail-flowing": "Aucun email n'est en retard.",
  "mail-late": "Des emails partent avec du retard.",
  "mail-stuck": "Les emails ne partent plus. Ils sont gardés et réessayés.",
  "sources-answer": "Les plateformes et les flux d'actualité répondent.",
  "sources-partly-failing": "Une source au moins ne répond pas.",
  "sources-failing": "Aucune source ne répond.",
  "sources-not-called": "Ce site n'en interroge aucune.",
  unmeasured: "Impossible à vérifier sans la base de données.",
};
