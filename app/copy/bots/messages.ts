import type { BotStatus } from "~/domain/bots/bot";

export const BOTS_PATH = "/dashboard/strategies/bots";

export const BOTS = {
  unknown: "Ce bot n'existe pas.",
  created: "Bot lancé",
  paused: "Bot en pause",
  resumed: "Bot relancé",
  closed: "Fermeture enregistrée",
  deleted: "Bot supprimé",
  saved: "Réglages du bot enregistrés",
  following: "Signal suivi sur un compte fictif",
  finished: "Ce suivi est terminé.",
  busy: "Ce bot est en train de traiter une bougie. Réessayez dans un instant.",
  chooseMarket: "Choisissez un marché de la liste.",
  chooseOneSource: "Indiquez soit une stratégie publiée, soit un de vos backtests.",
  notOffered: "Cette stratégie n'existe pas, ou n'est plus proposée.",
  noCandles: "Ce marché n'a pas de bougies de cette durée.",
  fileOnly:
    "Les bougies de ce marché viennent d'un fichier : aucune nouvelle n'est attendue, et un bot n'aurait rien à traiter.",
  shortsOnly: "Cette stratégie ne fait que vendre à découvert, ce que ce mode interdit.",
  allStopped:
    "L'exploitant a arrêté tous les bots. À la reprise, les sorties manquées seront rejouées à leur prix, et aucune entrée ne sera prise sur le passé.",
  notCovered:
    "Votre offre ne couvre plus ce bot : il ne prend plus d'entrée, mais surveille toujours ses sorties. Changez d'offre dans Paramètres, onglet Abonnement.",
  signalClosed: "Seul un signal en direct, encore ouvert, peut être suivi.",
  signalPassed:
    "Trop tard : ce signal expire, ou le cours a déjà atteint son stop ou son objectif.",
  signalStale: "Les prix de ce marché sont en retard : aucune entrée n'est prise pour l'instant.",
  signalShort: "Le mode Équilibré, qui sert aux suivis, interdit la vente à découvert.",
  alreadyFollowed: "Vous suivez déjà ce signal : retrouvez-le parmi vos bots.",
  paper:
    "Compte fictif : aucun ordre réel n'est passé, et rien n'entre dans votre portefeuille ni dans votre rapport fiscal. Un résultat fictif ne prédit pas un résultat réel.",
};

export const BOT_STATUS_NAMES: Readonly<Record<BotStatus, string>> = {
  running: "En marche",
  paused: "En pause",
  halted: "Arrêté par le drawdown",
  finished: "Terminé",
};

export const PUBLISHING = {
  unknown: "Cette stratégie n'existe pas.",
  overtaken:
    "Une autre version vient d'être publiée. Rechargez la page pour partir de la plus récente.",
  published: "Version publiée",
  withdrawn: "Stratégie retirée",
  restored: "Stratégie proposée à nouveau",
};
