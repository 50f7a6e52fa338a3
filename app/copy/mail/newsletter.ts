import type { CampaignText } from "~/domain/newsletter/campaign";
import { type MailContent, toParagraphs } from "./layout";

export function welcomeMail(unsubscribeUrl: string): MailContent {
  return {
    subject: "Bienvenue dans la newsletter Vigie",
    paragraphs: [
      "Votre inscription est enregistrée. Nous vous écrirons pour présenter les nouveautés de Vigie et les méthodes derrière nos analyses.",
      "Nous ne vous demanderons jamais de mot de passe, de clé privée ni de virement.",
    ],
    ...smallPrint(unsubscribeUrl),
  };
}

export function campaignMail(text: CampaignText, unsubscribeUrl: string): MailContent {
  const { subject, body, linkLabel, linkUrl } = text;
  return {
    subject,
    paragraphs: toParagraphs(body),
    button: linkLabel && linkUrl ? { label: linkLabel, url: linkUrl } : undefined,
    ...smallPrint(unsubscribeUrl),
  };
}

function smallPrint(unsubscribeUrl: string): Pick<MailContent, "note" | "noteLink"> {
  return {
    note: "Vous recevez ce message parce que cette adresse a été inscrite à la newsletter sur notre site.",
    noteLink: { label: "Se désinscrire", url: unsubscribeUrl },
  };
}
