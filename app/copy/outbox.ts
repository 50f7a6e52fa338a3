export const OUTBOX = {
  notRetriable: "Cet email est déjà parti, annulé ou en cours d'envoi.",
  retried: "Nouvel essai lancé",
};

export const MAIL_STATUS_NAMES = {
  pending: "En attente",
  sent: "Envoyé",
  failed: "Échec",
  cancelled: "Annulé",
};

export const LETTER_NAMES: Record<string, string> = {
  "confirm-email": "Confirmation d'inscription",
  "reset-password": "Mot de passe oublié",
  "password-changed": "Mot de passe modifié",
  "two-factors": "Double authentification",
  "email-change": "Changement d'adresse",
  billing: "Abonnement",
  "newsletter-welcome": "Bienvenue dans la newsletter",
  "campaign-test": "Test de campagne",
  brief: "Brief quotidien",
  alert: "Alerte",
  ticket: "Demande au support",
  "contact-reply": "Réponse à un message de contact",
};
