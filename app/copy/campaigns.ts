import type { CampaignStatus, StopCause } from "~/domain/newsletter/campaign";

export const CAMPAIGNS = {
  unknown: "Cette campagne n'existe pas.",
  notDraft: "L'envoi de cette campagne a commencé : elle ne peut plus être modifiée.",
  alreadyStarted: "L'envoi de cette campagne a déjà commencé.",
  notSending: "Cette campagne n'est pas en cours d'envoi.",
  notPaused: "Cette campagne n'est pas en pause.",
  otherSending: "Une autre campagne est en cours d'envoi. Attendez sa fin, ou mettez-la en pause.",
  noRecipient: "La newsletter n'a aucun abonné à qui écrire.",
  linkInvalid: "Saisissez une adresse complète, qui commence par https://.",
  linkIncomplete: "Un bouton a besoin d'un texte et d'une adresse.",
  saved: "Brouillon enregistré",
  deleted: "Brouillon supprimé",
  tested: "Un email de test part à votre adresse",
  started: "L'envoi commence",
  paused: "Envoi mis en pause",
  resumed: "L'envoi reprend",
};

export const CAMPAIGN_STATUS_NAMES: Record<CampaignStatus, string> = {
  draft: "Brouillon",
  sending: "En cours d'envoi",
  paused: "En pause",
  done: "Terminée",
};

export const SUBSCRIBERS = {
  unknown: "Cette adresse n'est plus inscrite.",
  removed: "Adresse retirée",
  webhookOff: "RESEND_WEBHOOK_SECRET n'est pas renseigné.",
  badSignature: "La signature de cet événement est absente, fausse ou trop ancienne.",
  unreadableEvent: "Cet événement est illisible.",
};

export const SUBSCRIBER_STATES: Record<StopCause | "active", string> = {
  active: "Actif",
  bounce: "Adresse en échec",
  complaint: "A signalé un spam",
};
