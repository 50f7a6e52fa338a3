import type { MailContent } from "./layout";

// These mails quote nothing that was typed: whoever asks for one may not own the address.

function validity(hours: number): string {
  return `Ce lien est valable ${hours} heure${hours > 1 ? "s" : ""} et ne sert qu'une fois.`;
}

export function confirmationMail(url: string, validHours: number): MailContent {
  return {
    subject: "Confirmez votre adresse email",
    paragraphs: [
      "Il ne reste qu'une étape pour ouvrir votre compte Vigie : confirmer que cette adresse est bien la vôtre.",
      validity(validHours),
    ],
    button: { label: "Confirmer mon adresse", url },
    note: "Vous n'avez rien demandé ? Ignorez ce message : sans confirmation, aucun compte n'est ouvert.",
  };
}

export function resetMail(url: string, validHours: number): MailContent {
  return {
    subject: "Réinitialisation de votre mot de passe",
    paragraphs: [
      "Un nouveau mot de passe a été demandé pour votre compte Vigie.",
      validity(validHours),
    ],
    button: { label: "Choisir un nouveau mot de passe", url },
    note: "Vous n'avez rien demandé ? Ignorez ce message : votre mot de passe reste le même.",
  };
}

export function passwordChangedMail(forgotPasswordUrl: string): MailContent {
  return {
    subject: "Votre mot de passe a été modifié",
    paragraphs: [
      "Le mot de passe de votre compte Vigie vient de changer. Vos autres sessions ont été fermées.",
    ],
    note: "Ce n'était pas vous ? Reprenez la main sans attendre, puis révoquez vos clés d'API dans les paramètres.",
    noteLink: { label: "Choisir un autre mot de passe", url: forgotPasswordUrl },
  };
}
