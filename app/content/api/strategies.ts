import type { Chapter } from "./chapter";

export const BACKTESTS: Chapter = {
  tag: "backtests",
  title: "Backtests",
  lead: "Un backtest court est déjà terminé dans la réponse. Les autres passent en file d'attente : relisez-les jusqu'au statut « done ».",
  calls: {
    createBacktest: {
      title: "Lancer un backtest",
      body: {
        market: "BTC-USDT",
        timeframe: "1d",
        strategy: { id: "sma-cross", fast: 20, slow: 50 },
        capital: "10000",
        feeRate: "0.001",
      },
      gives: "BACKTEST",
      terms: { target: "L'objectif, écrit comme le stop." },
    },
    getBacktest: { title: "Lire un backtest" },
    listBacktests: { title: "Lister ses backtests" },
    cancelBacktest: {
      title: "Annuler un backtest",
      note: "S'il est déjà terminé, la réponse est 409.",
    },
    deleteBacktest: { title: "Supprimer un backtest" },
  },
};

export const BOTS: Chapter = {
  tag: "bots",
  title: "Bots fictifs",
  lead: "Un bot joue une stratégie à chaque clôture, sur un compte fictif. Aucun ordre réel n'est passé.",
  calls: {
    createBot: {
      title: "Lancer un bot",
      body: { strategyId: "sma-cross", symbol: "BTC-USDT", timeframe: "4h", mode: "balanced" },
      gives: "BOT",
    },
    listBots: { title: "Lister ses bots" },
    readBot: { title: "Lire un bot" },
    pauseBot: {
      title: "Mettre un bot en pause",
      note: "Il n'entre plus en position ; ses sorties continuent.",
    },
    resumeBot: { title: "Relancer un bot" },
    listBotOrders: { title: "Lire ses ordres exécutés" },
    listBotJournal: { title: "Lire son journal" },
    closeBot: { title: "Tout clôturer", note: "Ferme la position et met le bot en pause." },
  },
};
