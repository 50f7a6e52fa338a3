import {
  type BacktestFailure,
  type BacktestStatus,
  BACKTEST_LIMITS as LIMITS,
} from "~/domain/backtests/spec";
import type { Timeframe } from "~/domain/candles/timeframe";
import { formatDate, formatNumber } from "../format";
import { TIMEFRAME_NAMES } from "../markets";

export const BACKTESTS = {
  unknown: "Ce backtest n'existe pas, ou a été supprimé.",
  chooseMarket: "Choisissez au moins un marché.",
  marketOrMarkets: "Donnez soit « market », soit « markets », mais pas les deux.",
  tooManyMarkets: `Un backtest porte sur ${LIMITS.markets} marchés au plus.`,
  mixedQuotes:
    "Ces marchés ne sont pas cotés dans la même devise : leurs gains ne s'additionnent pas.",
  noSeries: (symbol: string, timeframe: Timeframe): string =>
    `Le marché ${symbol} n'existe pas, ou n'a pas de bougies de ${TIMEFRAME_NAMES[timeframe]}.`,
  badDate: "Écrivez une date comme 2024-01-31.",
  reversedPeriod: "Le début de la période doit précéder sa fin.",
  outsideHistory: (symbol: string, fromMs: number, toMs: number): string =>
    `${symbol} n'a pas de bougie sur cette période : son historique va du ${formatDate(fromMs, "UTC")} au ${formatDate(toMs, "UTC")}.`,
  tooLong: `Cette période dépasse ${formatNumber(LIMITS.candles)} bougies. Raccourcissez-la, ou prenez des bougies plus longues.`,
  tooManyUnfinished: `Vous avez déjà ${LIMITS.unfinished} backtests en cours. Attendez la fin de l'un d'eux, ou annulez-le.`,
  tooManySaved: `Vous avez ${LIMITS.saved} backtests enregistrés, le maximum. Supprimez-en un pour en lancer un autre.`,
  alreadyEnded: "Ce backtest est déjà terminé : il n'y a plus rien à annuler.",
  noResult: "Ce backtest n'a pas de résultat : il est en cours, a échoué ou a été annulé.",
  chooseCompared: `Cochez de 2 à ${LIMITS.compared} backtests terminés pour les comparer.`,
  cancelled: "Backtest annulé",
  renamed: "Backtest renommé",
  deleted: "Backtest supprimé",
  warning:
    "Un backtest décrit le passé, sans levier, sans coût d'emprunt et sans limite de liquidité. Ce n'est ni une prévision ni un conseil en investissement.",
};

export const BACKTEST_STATUS_LABELS: Readonly<Record<BacktestStatus, string>> = {
  queued: "En attente",
  running: "En cours",
  done: "Terminé",
  failed: "Échec",
  cancelled: "Annulé",
};

export const BACKTEST_FAILURE_TEXTS: Readonly<Record<BacktestFailure, string>> = {
  "no-candles":
    "L'un des marchés n'a aucune bougie sur cette période. Changez de période ou de marchés.",
  "too-many-trades": `Cette stratégie dépasse ${formatNumber(LIMITS.trades)} trades. Raccourcissez la période, retirez des marchés ou prenez des bougies plus longues.`,
  interrupted:
    "Le calcul a été interrompu plusieurs fois de suite. Relancez-le, sur une période plus courte au besoin.",
};
