import {
  CONFIRMATION_DAYS,
  type NoticeKind,
  type Receipt,
  type RequestKind,
  type RequestStatus,
  WITHDRAWAL_DAYS,
} from "~/domain/billing/requests";
import { formatEuros, WITHDRAWAL_REFUND } from "./billing";
import { formatDate, formatDateTime } from "./format";

/** A receipt reads the same on every screen and in every inbox. */
export const RECEIPT_ZONE = "Europe/Paris";

export const REQUESTS = {
  unknownLink: "Ce lien ne correspond à aucune demande. Vérifiez qu'il a été copié en entier.",
  expiredLink: `Ce lien avait ${CONFIRMATION_DAYS} jours de validité. Faites une nouvelle demande.`,
  signInInstead: "Utilisez le dernier lien reçu par email, ou connectez-vous.",
  confirmed: "Demande confirmée",
};

/** The labels are those that the law prescribes (D215-1 and D221-5). */
export const NOTICES: Record<NoticeKind, { title: string; lead: string; confirm: string }> = {
  cancellation: {
    title: "Résilier votre contrat",
    lead: "C'est gratuit et sans motif. Votre offre reste ouverte jusqu'à la fin de la période en cours, puis plus rien n'est prélevé. Votre compte et vos données restent.",
    confirm: "Notifier ma résiliation",
  },
  withdrawal: {
    title: "Renoncer au contrat ici",
    lead: `Dans les ${WITHDRAWAL_DAYS} jours qui suivent votre commande, vous pouvez vous rétracter sans motif : l'abonnement s'arrête aussitôt. ${WITHDRAWAL_REFUND} Passé ce délai, la demande vaut résiliation.`,
    confirm: "Confirmer la rétractation",
  },
};

export const REQUEST_NAMES: Record<RequestKind, string> = {
  cancellation: "Résiliation",
  withdrawal: "Rétractation",
  erasure: "Suppression du compte",
};

export const REQUEST_STATUS_NAMES: Record<RequestStatus, string> = {
  unconfirmed: "À confirmer",
  expired: "Jamais confirmée",
  pending: "En cours",
  scheduled: "Fin programmée",
  ended: "Contrat terminé",
  "no-contract": "Aucun contrat",
};

export function declaration(kind: RequestKind): string {
  return kind === "withdrawal"
    ? "Je vous notifie ma rétractation du contrat d'abonnement à Vigie."
    : "Je vous notifie la résiliation de mon abonnement à Vigie.";
}

export function receiptLines(receipt: Receipt): [label: string, text: string][] {
  return [
    ["Référence", receipt.reference],
    ["Reçue le", `${formatDateTime(receipt.requestedAtMs, RECEIPT_ZONE)}, heure de Paris`],
    ["Nom", receipt.name ?? "Effacé"],
    ["Email du compte", receipt.email ?? "Effacé"],
    ["Contenu", declaration(receipt.kind)],
  ];
}

export function describeStatus({ kind, status, endsAtMs, refundedCents }: Receipt): string {
  const date = formatDate(endsAtMs, RECEIPT_ZONE);
  const late =
    kind === "withdrawal"
      ? "Le délai de rétractation étant passé, votre demande vaut résiliation. "
      : "";
  const refund =
    refundedCents > 0
      ? `Nous vous avons remboursé ${formatEuros(refundedCents)} sur votre moyen de paiement ; comptez cinq à dix jours.`
      : "Plus rien ne sera prélevé.";
  const texts: Record<RequestStatus, string> = {
    unconfirmed: `Pour que personne ne puisse agir à votre place, confirmez cette demande sous ${CONFIRMATION_DAYS} jours. Elle prendra effet à la date de sa réception.`,
    expired: REQUESTS.expiredLink,
    pending:
      "Votre demande est enregistrée et prend effet à la date de sa réception. Un email vous indique la date de fin du contrat.",
    scheduled: `${late}Votre abonnement prend fin le ${date}. Votre offre reste ouverte jusque-là, et plus rien ne sera prélevé.`,
    ended: `Votre abonnement a pris fin le ${date}. ${refund}`,
    "no-contract": "Aucun abonnement n'était en cours sur ce compte : rien ne vous sera prélevé.",
  };
  return texts[status];
}
