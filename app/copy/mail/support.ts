import { type MailContent, toParagraphs } from "./layout";

const ABOUT_TICKET = "Vous recevez ce message parce que vous avez écrit au support de Vigie.";

/** What was written stays on the site, behind the sign-in. */
export const TICKET_MAILS = {
  answered: (subject: string, url: string): MailContent => ({
    subject: "Le support vous a répondu",
    paragraphs: [`Une réponse vous attend à propos de votre demande « ${subject} ».`],
    button: { label: "Lire la réponse", url },
    note: `${ABOUT_TICKET} Pour poursuivre, écrivez dans la demande plutôt qu'en réponse à cet email.`,
  }),
  closed: (subject: string, url: string): MailContent => ({
    subject: "Votre demande a été fermée",
    paragraphs: [
      `Le support a fermé votre demande « ${subject} ». Si elle n'est pas résolue, un nouveau message la rouvre.`,
    ],
    button: { label: "Voir la demande", url },
    note: ABOUT_TICKET,
  }),
};

export function ticketWaitingMail(isPriority: boolean, url: string): MailContent {
  return {
    subject: `Une demande${isPriority ? " prioritaire" : ""} attend le support`,
    paragraphs: ["Un membre a écrit depuis son espace."],
    button: { label: "Ouvrir la demande", url },
    note: "Cette adresse est celle du support dans les réglages de Vigie.",
  };
}

/** A visitor has no account to read it in, so this one carries its text. */
export function contactReplyMail(
  subject: string | null,
  body: string,
  contactUrl: string,
): MailContent {
  return {
    subject: `Re : ${subject ?? "votre message à Vigie"}`,
    paragraphs: toParagraphs(body),
    note: "Vous recevez cette réponse parce que cette adresse a été saisie sur la page Contact de Vigie.",
    noteLink: { label: "Nous écrire à nouveau", url: contactUrl },
  };
}
