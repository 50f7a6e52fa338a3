import type { Receipt } from "~/domain/billing/requests";
import { describeStatus, REQUEST_NAMES, receiptLines } from "../contract-requests";
import type { MailContent } from "./layout";

const KEEP = "Conservez cet email : il est la preuve de votre demande.";

function spell(receipt: Receipt): string[] {
  return receiptLines(receipt).map(([label, text]) => `${label} : ${text}`);
}

export function requestReceivedMail(receipt: Receipt, url: string): MailContent {
  const awaitsOwner = receipt.status === "unconfirmed";
  return {
    subject: `Accusé de réception de votre ${REQUEST_NAMES[receipt.kind].toLowerCase()}`,
    paragraphs: [
      "Nous avons reçu la demande suivante.",
      ...spell(receipt),
      describeStatus(receipt),
    ],
    button: { label: awaitsOwner ? "Confirmer ma demande" : "Suivre ma demande", url },
    note: awaitsOwner
      ? `${KEEP} Si elle ne vient pas de vous, ignorez-le : rien ne changera.`
      : KEEP,
  };
}

export function requestDoneMail(receipt: Receipt, url: string): MailContent {
  return {
    subject: `Votre demande de ${REQUEST_NAMES[receipt.kind].toLowerCase()} est traitée`,
    paragraphs: [
      describeStatus(receipt),
      "Votre compte et vos données restent.",
      ...spell(receipt),
    ],
    button: { label: "Voir le récépissé", url },
    note: KEEP,
  };
}
