import type { MailContent } from "./layout";

export function newAddressMail(url: string, validHours: number): MailContent {
  return {
    subject: "Validez votre nouvelle adresse email",
    paragraphs: [
      "Cette adresse a été choisie pour un compte Vigie. Elle ne remplacera l'ancienne qu'après votre validation.",
      `Ce lien est valable ${validHours} heures et ne sert qu'une fois.`,
    ],
    button: { label: "Valider cette adresse", url },
    note: "Vous n'avez rien demandé ? Ignorez ce message : rien ne change sans vous.",
  };
}

export function addressChangeAskedMail(appUrl: string): MailContent {
  return {
    subject: "Un changement d'adresse a été demandé",
    paragraphs: [
      "Une nouvelle adresse email a été demandée pour votre compte Vigie. Celle-ci reste la vôtre tant que l'autre n'est pas validée.",
    ],
    note: "Ce n'était pas vous ? Un nouveau mot de passe annule la demande et ferme toutes les sessions.",
    noteLink: { label: "Choisir un autre mot de passe", url: `${appUrl}/forgot-password` },
  };
}

export function addressChangedMail(appUrl: string): MailContent {
  return {
    subject: "L'adresse de votre compte a changé",
    paragraphs: ["Votre compte Vigie a une nouvelle adresse email. Celle-ci n'y donne plus accès."],
    ...ifNotYou(appUrl),
  };
}

export function twoFactorsMail(isOn: boolean, appUrl: string): MailContent {
  return {
    subject: `Double authentification ${isOn ? "activée" : "désactivée"}`,
    paragraphs: [
      isOn
        ? "Votre compte Vigie demande désormais un code à chaque connexion. Gardez vos codes de secours en lieu sûr."
        : "Votre compte Vigie ne demande plus de code à la connexion : votre mot de passe suffit.",
    ],
    ...ifNotYou(appUrl),
  };
}

function ifNotYou(appUrl: string): Pick<MailContent, "note" | "noteLink"> {
  return {
    note: "Vous ne l'avez pas demandé ? Prévenez-nous sans attendre.",
    noteLink: { label: "Nous écrire", url: `${appUrl}/contact` },
  };
}
