import type { RetentionRule } from "~/domain/database/retention-rules";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { plural } from "../format";

export const RETENTION_NAMES: Record<RetentionRule, string> = {
  session: "Sessions",
  throttle: "Compteurs de tentatives",
  unconfirmedSignUp: "Inscriptions non confirmées",
  emailToken: "Liens expirés envoyés par email",
  emailChange: "Changements d'adresse expirés",
  failedSignIn: "Connexions refusées",
  auditEntry: "Journal d'audit",
  settledMail: "Emails envoyés ou abandonnés",
  contactMessage: "Messages de contact",
  alertFiring: "Journal des alertes",
  telegramInvitation: "Invitations Telegram",
  webhookMessage: "Webhooks envoyés",
  deliveries: "Webhooks reçus",
  news: "Actualités",
  trades: "Grosses transactions",
  fearGreed: "Indice de peur et d'avidité",
  importDraft: "Fichiers en attente d'import",
  stagedImport: "Imports interrompus",
  stripeEvent: "Événements Stripe",
  unconfirmedRequest: "Résiliations non confirmées",
  contractRequest: "Résiliations et rétractations",
  modelRun: "Appels au modèle de langage",
  deadJob: "Tâches abandonnées",
};

const UNITS = [
  { name: "an", ms: 365 * DAY_MS },
  { name: "jour", ms: DAY_MS },
  { name: "heure", ms: HOUR_MS },
];

export function describeKept(keptMs: number): string {
  if (keptMs === 0) return "Jusqu'à expiration";
  const unit = UNITS.find(({ ms }) => keptMs % ms === 0) ?? { name: "minute", ms: MINUTE_MS };
  return plural(keptMs / unit.ms, unit.name);
}
