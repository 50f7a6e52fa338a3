import type { UsageFeature } from "~/domain/analytics/features";
import { COHORT_DAYS, type FunnelStep, PERIODS, type Period } from "~/domain/analytics/funnel";
import { monthOf } from "~/domain/billing/months";
import type { FormatId } from "~/domain/imports/reading";
import type { Refusal, RejectedReason } from "~/domain/imports/reasons";
import { formatMonth } from "./billing";
import { formatDate } from "./format";
import { FORMAT_NAMES } from "./import-reasons";

export type ImportFailure = { format: FormatId | "unknown"; reason: string; files: number };

export const ANALYTICS = {
  counted: "Statistiques actualisées",
  funnel: `Chaque compte est rangé à sa date d'inscription, en temps universel, et suivi ${COHORT_DAYS} jours. Les parts se rapportent aux inscriptions.`,
  features:
    "D'après ce que les membres enregistrent : consulter une page ne laisse aucune trace. Un tiret marque une fonction dont l'usage n'est pas daté.",
  failures:
    "Un fichier compte une fois par cause. Rien n'est gardé de son contenu ni de son auteur.",
};

export const PERIOD_NAMES: Record<Period, string> = {
  "7d": "7 jours",
  "30d": "30 jours",
  "13w": "13 semaines",
  "12m": "12 mois",
};

export const COHORT_UNITS = { day: "Jour", week: "Semaine du", month: "Mois" };

export const STEP_NAMES: Record<FunnelStep, string> = {
  signedUp: "Inscription",
  confirmed: "Adresse confirmée",
  started: "Premier usage",
  paid: "Paiement",
};

export const USAGE_NAMES: Record<UsageFeature, string> = {
  watchlist: "Marchés suivis",
  alerts: "Alertes",
  ledger: "Portefeuille",
  imports: "Imports",
  "risk-limits": "Limites de risque",
  ticket: "Ticket",
  backtests: "Backtests",
  bots: "Bots",
  agent: "Agent IA",
  courses: "Formations",
  community: "Communauté",
  api: "API",
};

const FAILURE_NAMES: Record<string, string> = {
  "unknown-layout": "Colonnes non reconnues",
  empty: "Fichier vide",
  unreadable: "Fichier illisible",
  "old-excel": "Ancien format Excel",
  "several-sheets": "Plusieurs feuilles",
  "incomplete-mapping": "Colonnes choisies incomplètes",
  "too-many-bytes": "Fichier trop lourd",
  "too-large-inflated": "Classeur trop lourd",
  "too-many-rows": "Trop de lignes",
  futures: "Contrats à terme",
  "unclosed-quote": "Guillemet non refermé",
  "missing-column": "Colonne manquante",
  "repeated-column": "Colonne en double",
  "unknown-time-zone": "Fuseau horaire inconnu",
  "cell-count": "Nombre de cellules incorrect",
  "empty-cell": "Cellule vide",
  "not-a-number": "Nombre illisible",
  "not-a-time": "Date illisible",
  "not-an-asset": "Actif illisible",
  "no-currency": "Devise absente",
  "unknown-pair": "Paire inconnue",
  "unknown-operation": "Opération inconnue",
  derivatives: "Produits dérivés",
  "wrong-sign": "Signe incohérent",
  "inconsistent-amounts": "Montants incohérents",
  "unreadable-conversion": "Conversion illisible",
  "fill-without-order": "Exécution sans ordre",
  "missing-fills": "Exécutions manquantes",
} satisfies Record<Refusal["reason"] | RejectedReason | "unknown-layout", string>;

export function nameFailure({ format, reason }: ImportFailure): { format: string; cause: string } {
  return {
    format: format === "unknown" ? "Format non identifié" : FORMAT_NAMES[format],
    cause: FAILURE_NAMES[reason] ?? reason,
  };
}

export function nameCohort(period: Period, fromMs: number): string {
  return PERIODS[period].unit === "month"
    ? formatMonth(monthOf(fromMs))
    : formatDate(fromMs, "UTC");
}
