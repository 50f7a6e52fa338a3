import type { AlertProblem } from "~/domain/intel/read-alert";
import { type DeliveryStatus, WEBHOOK_LIMITS, type WebhookKind } from "~/domain/intel/webhooks";
import { ERRORS } from "../errors";

export const WEBHOOKS = {
  nameRequired: "Donnez un nom à cette source : les membres le verront.",
  tooMany: (max: number): string =>
    `Vous avez déjà ${max} sources actives. Révoquez-en une d'abord.`,
  unknownSource: "Cette source n'existe pas.",
  unknownDelivery: "Cette réception n'est plus dans le journal.",
  notAdmitted: "Source inconnue ou révoquée, ou jeton incorrect.",
  badSignature:
    "Signature refusée. Vérifiez le secret, les en-têtes webhook-id, webhook-timestamp et webhook-signature, et votre horloge (5 minutes d'écart au plus).",
  alreadyReceived: "Ce message a déjà été reçu.",
  revoked: "Secret révoqué",
  withdrawn: "Retiré du Live Tracker",
  replayed: "Rejoué : le message figure une seule fois dans le Live Tracker",
};

export const KIND_NAMES: Readonly<Record<WebhookKind, string>> = {
  signed: "JSON signé",
  tradingview: "TradingView",
};

export const STATUS_NAMES: Readonly<Record<DeliveryStatus, string>> = {
  pending: "En attente",
  published: "Publié",
  rejected: "Refusé",
  withdrawn: "Retiré",
};

const EXPECTED: Readonly<Record<string, string>> = {
  url: "une adresse http ou https",
  assets: 'une liste de symboles, comme ["BTC"]',
  publishedAt: "une date ISO 8601 avec son fuseau, comme 2026-03-01T09:30:00Z",
  price: "un nombre",
  close: "un nombre",
};

export function describeAlertProblem(problem: AlertProblem): string {
  switch (problem.reason) {
    case "empty":
      return "Le message est vide.";
    case "not-text":
      return "Le message n'est pas du texte en UTF-8.";
    case "not-json":
      return "Le message n'est pas du JSON valide.";
    case "too-deep":
      return ERRORS.tooDeep(WEBHOOK_LIMITS.depth);
    case "not-an-object":
      return "Le JSON doit être un objet.";
    case "no-title":
      return "Il manque un champ « title », « message » ou « ticker ».";
    case "bad-field":
      return `Le champ « ${problem.field} » doit être ${EXPECTED[problem.field] ?? "du texte"}.`;
  }
}
