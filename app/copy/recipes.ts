import type { Sizing } from "~/domain/engine/state";
import type { PresetStrategy } from "~/domain/strategies/recipe";
import type { Comparison } from "~/domain/strategies/rules";
import type { LineId } from "~/domain/strategies/terms";

export const PARAMETER_LABELS: Readonly<Record<string, string>> = {
  fast: "Moyenne courte",
  slow: "Moyenne longue",
  signal: "Ligne de signal",
  period: "Période",
  trend: "Moyenne de tendance",
  strength: "Seuil de l'ADX",
  volume: "Multiple du volume",
  deviations: "Écarts-types",
  calm: "Part de l'ATR habituel",
  range: "Période du cours",
  level: "Seuil de survente",
};

export const LINE_LABELS: Readonly<Record<LineId, string>> = {
  close: "Clôture",
  open: "Ouverture",
  high: "Plus haut",
  low: "Plus bas",
  sma: "Moyenne simple",
  ema: "Moyenne exponentielle",
  highest: "Plus haut précédent",
  lowest: "Plus bas précédent",
  "bollinger-upper": "Bollinger haute",
  "bollinger-lower": "Bollinger basse",
  rsi: "RSI",
  mfi: "MFI",
  adx: "ADX",
  "stochastic-k": "Stochastique %K",
  "stochastic-d": "Stochastique %D",
  macd: "MACD",
  "macd-signal": "Signal du MACD",
  "macd-histogram": "Histogramme du MACD",
  atr: "ATR",
  volume: "Volume",
  "volume-average": "Volume moyen",
  obv: "OBV",
  "obv-average": "OBV moyen",
};

export const COMPARISON_LABELS: Readonly<Record<Comparison, string>> = {
  "crosses-above": "passe au-dessus de",
  "crosses-below": "passe en dessous de",
  above: "est au-dessus de",
  below: "est en dessous de",
};

export const TRADED_SIDE_LABELS: Readonly<Record<PresetStrategy["sides"], string>> = {
  long: "Achat seulement",
  short: "Vente à découvert seulement",
  both: "Achat et vente à découvert",
};

export const SIZING_LABELS: Readonly<Record<Sizing["kind"], string>> = {
  cash: "Part des liquidités (%)",
  amount: "Montant fixe",
  risk: "Perte au stop (% des liquidités)",
};

export const RECIPES = {
  custom: "Mes propres conditions",
  dca: "Achats réguliers (DCA)",
  unknownStrategy: "Cette stratégie n'existe pas.",
  notSmaller: "La moyenne courte doit être plus courte que la moyenne longue.",
  noEntry: "Choisissez au moins une condition d'entrée.",
  tooManyClauses: (lines: number, patterns: number): string =>
    `Une liste tient au plus ${lines} comparaisons et ${patterns} figure.`,
  notComparable:
    "Ces deux valeurs n'ont pas la même échelle. Comparez un prix à un prix, un oscillateur à un oscillateur ou à un nombre, et l'OBV à sa moyenne.",
  impossibleDirection: "Cette figure ne se présente jamais dans ce sens.",
  riskNeedsStop: "Une taille fixée par la perte au stop demande un stop ou un stop suiveur.",
  noWayOut:
    "Rien ne fermerait la position : ajoutez une sortie, un stop, un objectif ou une durée maximale.",
  rateOutOfRange: (min: string, max: string): string => `Saisissez un taux entre ${min} et ${max}.`,
};
