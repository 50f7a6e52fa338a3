import type { WebhookCause, WebhookStatus } from "~/domain/outgoing-webhooks/delivery";
import type { AddressProblem } from "~/domain/outgoing-webhooks/destination";

export const WEBHOOKS = {
  closed: "L'exploitant de ce site n'a pas activé ces webhooks.",
  notConnected: "Aucune adresse n'est enregistrée.",
  alreadyConnected: "Une adresse est déjà enregistrée. Retirez-la avant d'en saisir une autre.",
  removed: "Adresse retirée",
  testPassed: "Votre serveur a accepté le message d'essai",
  testFailed: "L'essai a échoué",
};

export const ADDRESS_PROBLEMS: Readonly<Record<AddressProblem, string>> = {
  "not-https": "Saisissez une adresse complète, qui commence par https://.",
  credentials:
    "Retirez l'identifiant et le mot de passe de l'adresse : la signature authentifie chaque message.",
  "ip-address": "Une adresse IP n'est pas acceptée. Utilisez un nom de domaine public.",
  port: "Seul le port habituel de https (443) est accepté.",
  "local-name": "Ce nom n'est pas un nom de domaine public.",
};

export const WEBHOOK_CAUSE_TEXTS: Readonly<Record<WebhookCause, string>> = {
  "private-address": "Ce nom de domaine mène à une adresse privée ou réservée.",
  "unknown-host": "Ce nom de domaine ne mène à aucun serveur.",
  "lookup-failed": "Le nom de domaine n'a pas pu être vérifié : le DNS n'a pas répondu.",
  unreachable: "Votre serveur est injoignable, ou n'a pas répondu en 10 secondes.",
  unavailable: "Votre serveur est indisponible.",
  redirected: "Votre serveur a répondu par une redirection, que Vigie ne suit pas.",
  refused: "Votre serveur a refusé le message.",
  "unreadable-secret": "La clé du site a changé. Retirez l'adresse, puis enregistrez-la à nouveau.",
  "switched-off": "L'adresse a été retirée, ou l'exploitant a coupé ces webhooks.",
};

export const WEBHOOK_STATUS_NAMES: Readonly<Record<WebhookStatus, string>> = {
  pending: "En attente",
  sent: "Remis",
  failed: "Échec",
  expired: "Périmé",
  cancelled: "Annulé",
};

export function describeFailure(cause: WebhookCause, httpStatus?: number | null): string {
  return WEBHOOK_CAUSE_TEXTS[cause] + (httpStatus ? ` Code HTTP ${httpStatus}.` : "");
}
