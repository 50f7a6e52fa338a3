import type { IndicatorName } from "~/domain/indicators/registry";
import type { StrategyId } from "~/domain/strategies/catalogue";

export const STRATEGY_TEXTS: Readonly<Record<StrategyId, { name: string; idea: string }>> = {
  "sma-cross": {
    name: "Croisement de moyennes",
    idea: "Suit la tendance quand la moyenne à 20 bougies croise celle à 50.",
  },
  "channel-breakout": {
    name: "Cassure de canal",
    idea: "Suit une clôture au-delà du plus haut ou du plus bas des 55 bougies précédentes.",
  },
  "adx-trend": {
    name: "Tendance naissante",
    idea: "Entre dans le sens des moyennes quand l'ADX indique qu'une tendance s'installe.",
  },
  "ema-pullback": {
    name: "Repli sur moyenne",
    idea: "Reprend une tendance forte quand le cours regagne sa moyenne exponentielle à 20 bougies.",
  },
  "macd-resumption": {
    name: "Reprise du MACD",
    idea: "Attend qu'une correction s'essouffle et que le MACD reparte dans le sens de la tendance.",
  },
  "volume-breakout": {
    name: "Cassure en volume",
    idea: "Suit, dans le sens de la tendance, une cassure portée par 2,5 fois le volume habituel.",
  },
  "squeeze-breakout": {
    name: "Sortie de compression",
    idea: "Suit une sortie des bandes de Bollinger après une période de faible volatilité.",
  },
  "obv-lead": {
    name: "Volume précurseur",
    idea: "Entre quand le volume cumulé (OBV) atteint un extrême que le cours n'a pas encore suivi.",
  },
  "rsi-reversal": {
    name: "Retournement du RSI",
    idea: "Joue le retour à la normale quand le RSI quitte sa zone de survente ou de surachat.",
  },
  "short-rsi-dip": {
    name: "Excès de court terme",
    idea: "Prend à revers un mouvement bref et violent, opposé à la tendance de fond.",
  },
  "band-reversion": {
    name: "Retour dans les bandes",
    idea: "Dans un marché sans tendance, joue le retour du cours entre ses bandes de Bollinger.",
  },
  "stochastic-pullback": {
    name: "Repli stochastique",
    idea: "Reprend la tendance de fond quand le stochastique se retourne depuis une zone extrême.",
  },
  "money-flow-reversal": {
    name: "Retournement des flux",
    idea: "Joue le retournement quand l'indice des flux monétaires (MFI) quitte une zone extrême.",
  },
};

/** With their article, by output. */
export const INDICATOR_PHRASES: Readonly<Record<IndicatorName, Record<string, string>>> = {
  sma: { value: "la moyenne mobile" },
  ema: { value: "la moyenne exponentielle" },
  rsi: { value: "le RSI" },
  macd: { macd: "le MACD", signal: "la ligne de signal", histogram: "l'histogramme du MACD" },
  bollinger: {
    upper: "la bande de Bollinger haute",
    middle: "la bande de Bollinger médiane",
    lower: "la bande de Bollinger basse",
  },
  atr: { value: "l'ATR" },
  adx: { value: "l'ADX" },
  stochastic: { k: "le stochastique %K", d: "le stochastique %D" },
  obv: { value: "l'OBV" },
  mfi: { value: "le MFI" },
};
