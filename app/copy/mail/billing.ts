import { BILLING_PATH, REQUEST_PATHS } from "~/domain/billing/paths";
import type { Subscription } from "~/domain/billing/records";
import { WITHDRAWAL_DAYS } from "~/domain/billing/requests";
import { PLANS, TRIAL } from "~/domain/plans";
import { formatEuros, WITHDRAWAL_REFUND } from "../billing";
import { formatDate } from "../format";
import type { MailContent } from "./layout";

interface Reader {
  appUrl: string;
  timeZone: string;
}

const DATA_STAYS =
  "Sans offre, vos données restent : vous pouvez toujours les lire et les exporter.";

function letter(
  { appUrl }: Reader,
  subject: string,
  paragraphs: string[],
  label: string,
): MailContent {
  return {
    subject,
    paragraphs,
    button: { label, url: appUrl + BILLING_PATH },
    note: "Vous recevez cet email parce qu'il concerne l'offre de votre compte Vigie.",
  };
}

/** `next` is the subscription that takes over, if the member has chosen one. */
export function trialEndingMail(
  reader: Reader,
  endsAtMs: number,
  next?: Subscription,
): MailContent {
  const date = formatDate(endsAtMs, reader.timeZone);
  const subject = `Votre essai ${PLANS[TRIAL.plan].name} se termine le ${date}`;
  if (!next) {
    const choice =
      "Rien ne sera prélevé. Pour continuer, choisissez une offre : vous ne paierez qu'à la fin de l'essai.";
    return letter(reader, subject, [choice, DATA_STAYS], "Voir les offres");
  }
  const charge = `Votre abonnement ${PLANS[next.plan].name} prend le relais : ${formatEuros(next.priceCents)} TTC seront prélevés le ${formatDate(next.periodEndMs, reader.timeZone)}, puis chaque mois. Vous pouvez résilier d'ici là sans rien payer.`;
  return letter(reader, subject, [charge], "Gérer mon abonnement");
}

export function subscribedMail(reader: Reader, subscription: Subscription): MailContent {
  const { appUrl, timeZone } = reader;
  const { plan, priceCents, state, startedAtMs, periodEndMs } = subscription;
  const { name } = PLANS[plan];
  const next =
    state === "trialing" ? "Premier prélèvement, à la fin de votre essai" : "Prochain prélèvement";
  const paragraphs = [
    `Offre ${name}, commandée le ${formatDate(startedAtMs, timeZone)} : ${formatEuros(priceCents)} TTC par mois, sans engagement. ${next} : le ${formatDate(periodEndMs, timeZone)}.`,
    `Vous pouvez vous rétracter dans les ${WITHDRAWAL_DAYS} jours suivant la commande : ${appUrl}${REQUEST_PATHS.withdrawal}`,
    WITHDRAWAL_REFUND,
    `Vous pouvez résilier à tout moment : ${appUrl}${REQUEST_PATHS.cancellation}`,
  ];
  return {
    ...letter(reader, `Votre abonnement ${name} est confirmé`, paragraphs, "Gérer mon abonnement"),
    noteLink: { label: "Conditions d'utilisation", url: `${appUrl}/legal#terms` },
  };
}

export function endedMail(reader: Reader, { plan, endsAtMs }: Subscription): MailContent {
  const end = `Il s'est arrêté le ${formatDate(endsAtMs, reader.timeZone)}, et plus rien ne sera prélevé.`;
  const subject = `Votre abonnement ${PLANS[plan].name} a pris fin`;
  return letter(reader, subject, [end, DATA_STAYS], "Voir les offres");
}

export function paymentFailedMail(
  reader: Reader,
  cents: number,
  accessEndMs?: number,
): MailContent {
  const access = accessEndMs
    ? `Votre offre reste ouverte jusqu'au ${formatDate(accessEndMs, reader.timeZone)}. D'ici là, réglez la facture ou changez de carte.`
    : "Votre offre s'ouvrira dès que la facture sera réglée.";
  const paragraphs = [
    `Le prélèvement de ${formatEuros(cents)} n'a pas abouti.`,
    access,
    DATA_STAYS,
  ];
  return letter(reader, "Votre paiement a échoué", paragraphs, "Régler ma facture");
}
