import { GRACE_DAYS } from "~/domain/billing/access";
import { BILLING_PATH } from "~/domain/billing/paths";
import type { InvoiceState } from "~/domain/billing/records";
import { WITHDRAWAL_DAYS } from "~/domain/billing/requests";
import type { Limit } from "~/domain/plans";
import { formatCents, formatDate } from "./format";
import type { NotificationContent } from "./notifications";

export const WITHDRAWAL_REFUND =
  "Un premier abonnement est alors remboursé en entier ; pour les suivants, les jours écoulés restent dus.";

export const BILLING = {
  notSetUp: "Le paiement n'est pas configuré sur ce site.",
  down: "Stripe, notre prestataire de paiement, ne répond pas. Rien n'a été prélevé : réessayez dans quelques minutes.",
  refused:
    "Stripe, notre prestataire de paiement, a refusé la demande. Rien n'a été prélevé. Si cela se répète, écrivez-nous.",
  badSignature: "Signature Stripe absente, fausse ou vieille de plus de cinq minutes.",
  unreadableEvent: "Cet événement Stripe est bien signé, mais illisible.",
  alreadySubscribed:
    "Vous avez déjà un abonnement. Changez d'offre plutôt que d'en ouvrir un second.",
  otherCheckout: "Un paiement vient d'être ouvert dans un autre onglet. Terminez-le, ou réessayez.",
  noSubscription: "Vous n'avez pas d'abonnement en cours.",
  samePlan: "C'est déjà votre offre.",
  resumed: "Votre abonnement continue",
  checkoutNotice: (termsUrl: string): string =>
    `Abonnement mensuel avec obligation de paiement, résiliable à tout moment. En validant, vous demandez que le service commence aussitôt. Vous avez ${WITHDRAWAL_DAYS} jours pour vous rétracter. ${WITHDRAWAL_REFUND} Conditions : ${termsUrl}`,
};

export const BILLING_NOTIFICATIONS: Record<
  "paymentFailed" | "trialEnding" | "checkoutRefused",
  NotificationContent
> = {
  checkoutRefused: {
    title: "Un membre n'a pas pu s'abonner",
    body: "Stripe a refusé d'ouvrir le paiement. Vérifiez la clé et l'activation de Stripe Tax avec « vigie doctor ».",
    path: "/admin/finances",
  },
  paymentFailed: {
    title: "Votre paiement a échoué",
    body: `Vous avez ${GRACE_DAYS} jours pour régler la facture ou changer de carte.`,
    path: BILLING_PATH,
  },
  trialEnding: {
    title: "Votre essai se termine bientôt",
    body: "Voyez ce qui change dans l'onglet Abonnement. Vos données restent, quoi que vous décidiez.",
    path: BILLING_PATH,
  },
};

export const INVOICE_STATE_NAMES: Record<InvoiceState, string> = {
  open: "À régler",
  paid: "Payée",
  void: "Annulée",
  uncollectible: "Impayée",
};

export function formatEuros(cents: number | null): string {
  return formatCents(cents, "EUR");
}

/** `2026-03` is « mars 2026 ». */
export function formatMonth(month: string): string {
  return formatDate(Date.parse(`${month}-01`), "UTC").replace("1er ", "");
}

export const LIMIT_LABELS: Record<Limit, string> = {
  dailyAnalyses: "Analyses par jour",
  watchedMarkets: "Marchés suivis",
  portfolios: "Portefeuilles",
  bots: "Bots fictifs",
  apiCallsPerMinute: "Appels d'API par minute",
  apiCallsPerDay: "Appels d'API par jour",
};
