import { MAX_ALERTS } from "~/domain/alerts/alert";
import type { Channel, ChatChannel, MessageCause } from "~/domain/alerts/delivery";
import type { Way } from "~/domain/alerts/rule";
import { plural } from "../format";
import type { NotificationContent } from "../notifications";

export const CHANNEL_NAMES: Readonly<Record<Channel, string>> = {
  email: "Email",
  telegram: "Telegram",
  discord: "Discord",
};

export const ALERTS = {
  created: "Alerte créée",
  paused: "Alerte mise en pause",
  resumed: "Alerte réactivée",
  deleted: "Alerte supprimée",
  unknown: "Cette alerte n'existe pas, ou a été supprimée.",
  tooMany: `Vous avez déjà ${MAX_ALERTS} alertes, le maximum. Supprimez-en une pour en créer une autre.`,
  chooseMarket: "Choisissez l'un des marchés proposés.",
  chooseAsset: "Choisissez l'un des actifs proposés.",
  badLevel: "Saisissez un prix supérieur à zéro, par exemple 64 250,5.",
  badPeriod: "Saisissez un nombre entier de bougies, entre 2 et 200.",
  levelOutOfRange: "Ce prix est hors de portée de tout marché. Vérifiez ses zéros.",
  impossibleDirection: "Cette figure n'existe pas dans ce sens. Choisissez « Tous les sens ».",
  alreadyPassed: (way: Way, price: string): string =>
    way === "up"
      ? `Ce seuil est déjà atteint : le dernier prix est de ${price}. Choisissez un seuil plus haut, ou « À la baisse ».`
      : `Ce seuil est déjà atteint : le dernier prix est de ${price}. Choisissez un seuil plus bas, ou « À la hausse ».`,
  notConnected: (channel: Channel): string =>
    `${CHANNEL_NAMES[channel]} n'est pas connecté. Connectez-le dans l'onglet « Canaux ».`,
};

export const CHANNEL_TEXTS = {
  discordSaved: "Webhook Discord enregistré",
  badWebhook:
    "Ce n'est pas l'adresse d'un webhook Discord. Elle commence par https://discord.com/api/webhooks/.",
  disconnected: "Canal déconnecté",
  noBot: "L'exploitant du site n'a pas configuré de bot Telegram : ce canal est indisponible.",
  telegramDown: "Telegram ne répond pas, ou refuse le bot du site. Réessayez dans un instant.",
  telegramInvited: "Votre lien Telegram est prêt",
  telegramLinked: "Telegram est connecté",
  codeNotSeen:
    "Le bot n'a pas reçu votre code. Ouvrez le lien, appuyez sur « Démarrer », puis réessayez.",
  invitationExpired: "Ce lien Telegram a expiré. Demandez-en un nouveau.",
  testSent: "Message de test envoyé",
  testQueued: "Message de test en cours d'envoi",
  testFailed: "Le message de test n'est pas parti",
  quietSaved: "Heures calmes enregistrées",
  quietCleared: "Heures calmes désactivées",
  badTime: "Saisissez une heure, par exemple 22:30.",
  sameTimes: "La fin doit être différente du début.",
};

export const CAUSE_TEXTS: Readonly<Record<MessageCause, string>> = {
  "not-connected": "Ce canal n'était pas connecté.",
  "address-refused": "Le service a refusé votre adresse : le canal a été désactivé.",
  "bot-unusable": "Le bot Telegram du site est absent ou refusé : l'exploitant doit le configurer.",
  "message-refused": "Le service a refusé ce message.",
  "rate-limited": "Le service a demandé de patienter.",
  unreachable: "Le service est en panne ou n'a pas répondu.",
};

export const SWITCHED_OFF: Readonly<Record<ChatChannel, string>> = {
  discord: "Discord a refusé votre webhook, sans doute supprimé. Enregistrez-en un nouveau.",
  telegram: "Telegram a refusé l'envoi : le bot a sans doute été bloqué. Connectez-le de nouveau.",
};

export function channelOffNotice(channel: ChatChannel): NotificationContent {
  return {
    title: `Vos alertes ne partent plus sur ${CHANNEL_NAMES[channel]}`,
    body: SWITCHED_OFF[channel],
    path: "/dashboard/alerts/channels",
  };
}

export function lateFeedNotice(alertCount: number): NotificationContent {
  return {
    title: `Données en retard pour ${plural(alertCount, "alerte")}`,
    body: "Tant que leur source ne répond pas, rien ne peut se déclencher. La surveillance reprendra d'elle-même.",
    path: "/dashboard/alerts",
  };
}
