import { PLANS } from "~/domain/plans";
import type { Chapter } from "./chapter";

const { name, limits } = PLANS.starter;

export const ACCOUNT: Chapter = {
  tag: "account",
  title: "Compte et favoris",
  lead: "Ce que votre offre permet, et les actifs que vous suivez.",
  calls: {
    readAccount: { title: "Lire son offre et son quota" },
    watchAsset: { title: "Suivre un actif", body: { asset: "BTC" } },
    listWatchlist: { title: "Lister ses favoris" },
    unwatchAsset: { title: "Ne plus suivre un actif" },
  },
};

export const MARKETS: Chapter = {
  tag: "markets",
  title: "Marchés",
  lead: `Seules les bougies clôturées sont servies. L'offre ${name} lit les séries de ses ${limits.watchedMarkets} premiers favoris ; la liste des marchés et les actualités restent entières.`,
  calls: {
    listMarkets: {
      title: "Lister les marchés",
      note: "Si BTC-USDT n'y figure pas, prenez un de ces symboles pour les exemples suivants.",
    },
    readCandles: {
      title: "Lire des bougies",
      note: "L'heure d'une bougie est celle de son ouverture.",
      query: { timeframe: "1d", from: "2025-01-01", limit: "3" },
    },
    readIndicator: {
      title: "Calculer un indicateur",
      note: "Il est calculé depuis la première bougie connue, quelle que soit la plage demandée. Ses lignes de mise en route sont omises.",
      query: { timeframe: "1d", period: "14", limit: "3" },
    },
    readPatterns: {
      title: "Lister les figures",
      note: "Chacune est datée de la bougie qui la confirme. Les chandeliers portent leur nom dans TA-Lib.",
      query: { timeframe: "1d", limit: "3" },
    },
    listSignals: {
      title: "Lister les signaux",
      note: "L'historique rejoué en fait partie : seuls les signaux d'origine « live » sont scellés.",
      query: { timeframe: "1d", limit: "3" },
    },
    listNews: {
      title: "Lire les actualités",
      note: "Le ton et l'impact sont estimés par mots-clés.",
      query: { asset: "BTC", limit: "3" },
    },
  },
};

export const ALERTS: Chapter = {
  tag: "alerts",
  title: "Alertes",
  lead: "Les mêmes que dans votre espace. Une alerte ne se modifie pas : supprimez-la et créez-en une autre.",
  calls: {
    createAlert: {
      title: "Créer une alerte",
      note: "Les paramètres de la règle dépendent de « kind ». Un niveau de prix déjà atteint est refusé.",
      body: {
        kind: "move",
        target: "BTC-USDT",
        way: "any",
        percent: 5,
        window: "24h",
        repeat: "24h",
      },
      gives: "ALERT",
      terms: {
        kind: "Le type de règle.",
        target:
          "Un marché, ou « watchlist » sauf pour un prix. Pour les actualités : un actif, « watchlist » ou « all ».",
        indicator: "L'indicateur surveillé.",
        period: "Pour « sma » et « ema » : leur longueur.",
        strategy: "La stratégie qui émet le signal.",
      },
    },
    listAlerts: { title: "Lister ses alertes" },
    pauseAlert: { title: "Mettre une alerte en pause" },
    resumeAlert: {
      title: "Réactiver une alerte",
      note: "Ce qui s'est passé entre-temps ne la déclenche pas.",
    },
    listFirings: {
      title: "Lire les déclenchements",
      note: "Les limites de risque franchies en font partie.",
      query: { limit: "20" },
    },
    deleteAlert: { title: "Supprimer une alerte" },
  },
};
