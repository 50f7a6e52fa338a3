import { findOutages, PROVIDERS, type ProviderHealth } from "~/domain/markets/providers";
import { formatAge, plural } from "./format";
import { describeOutage, PROVIDER_NAMES } from "./providers";

export interface OutsideService {
  name: string;
  /** `configured` says that its settings are there, and not that it answers. */
  state: "off" | "configured" | "answering" | "failing";
  detail: string;
}

export const SERVICE_STATES: Record<OutsideService["state"], string> = {
  off: "Inactif",
  configured: "Configuré",
  answering: "Répond",
  failing: "En panne",
};

export function describeMail(
  hasKey: boolean,
  sender: string,
  retriedCount: number,
): OutsideService {
  const name = "Emails (Resend)";
  if (!hasKey)
    return {
      name,
      state: "off",
      detail: "Sans RESEND_API_KEY, les emails restent dans /dev/mailbox.",
    };
  if (retriedCount === 0) return { name, state: "configured", detail: `Expéditeur : ${sender}` };
  return {
    name,
    state: "failing",
    detail: `${plural(retriedCount, "email")} en attente d'un nouvel essai.`,
  };
}

export function describeStripe(
  isTestMode: boolean | undefined,
  lastEventAgeMs: number | null,
): OutsideService {
  const name = "Paiements (Stripe)";
  if (isTestMode === undefined)
    return { name, state: "off", detail: "Sans STRIPE_SECRET_KEY, personne ne peut s'abonner." };
  const mode = isTestMode ? "Mode test" : "Mode réel";
  const events =
    lastEventAgeMs === null
      ? "Aucun événement récent"
      : `Dernier événement ${formatAge(lastEventAgeMs)}`;
  return { name, state: "configured", detail: `${mode}. ${events}.` };
}

export function describeModel(model: string | undefined, host: string | null): OutsideService {
  const name = "Modèle de langage";
  return model
    ? { name, state: "configured", detail: `${model}, chez ${host}. Il se teste dans Agents IA.` }
    : { name, state: "off", detail: "Sans AI_BASE_URL, l'analyste intégré répond seul." };
}

export function describeTelegram(hasToken: boolean): OutsideService {
  const name = "Telegram";
  return hasToken
    ? { name, state: "configured", detail: "Les membres peuvent y recevoir leurs alertes." }
    : { name, state: "off", detail: "Sans TELEGRAM_BOT_TOKEN, ce canal n'est pas proposé." };
}

export function describeExchanges(isLive: boolean, healths: ProviderHealth[]): OutsideService[] {
  return PROVIDERS.map((provider) => {
    const name = PROVIDER_NAMES[provider];
    if (!isLive) return { name, state: "off", detail: "Le site a été lancé sans --live." };
    const health = healths.filter((row) => row.name === provider);
    const [outage] = findOutages(health);
    if (outage) return { name, state: "failing", detail: describeOutage(outage) };
    return {
      name,
      state: health[0]?.answeredAtMs ? "answering" : "configured",
      detail: "Source publique, sans clé.",
    };
  });
}
