import { EVERYTHING, type Repeat, WATCHLIST } from "~/domain/alerts/alert";
import type {
  AlertKind,
  IndicatorRule,
  MoveWindow,
  NewsRule,
  PatternRule,
  Rule,
  SignalRule,
  Way,
} from "~/domain/alerts/rule";
import { parseSymbol } from "~/domain/markets/symbol";
import { formatNumber, MAX_DECIMALS, priceDecimals, withCurrency } from "../format";
import { TIMEFRAME_NAMES } from "../markets";
import { PATTERN_TEXTS } from "../patterns/names";
import { STRATEGY_TEXTS } from "../strategies";

export const KIND_NAMES: Readonly<Record<AlertKind, string>> = {
  price: "Prix",
  move: "Variation",
  indicator: "Indicateur",
  pattern: "Figure",
  signal: "Signal",
  news: "Actualité",
};

export const WINDOW_NAMES: Readonly<Record<MoveWindow, string>> = {
  "1h": "1 heure",
  "4h": "4 heures",
  "24h": "24 heures",
  "7d": "7 jours",
};

export const REPEAT_NAMES: Readonly<Record<Repeat, string>> = {
  once: "Une seule fois",
  "15min": "Au plus toutes les 15 minutes",
  "1h": "Au plus une fois par heure",
  "4h": "Au plus toutes les 4 heures",
  "24h": "Au plus une fois par 24 heures",
};

export const IMPACT_WORDS: Readonly<Record<NewsRule["minImpact"], string>> = {
  low: "faible",
  medium: "moyen",
  high: "fort",
};

export const MOVE_NAMES = { any: "Hausse ou baisse", up: "Hausse", down: "Baisse" };

export const CROSSES: Readonly<Record<Way, string>> = {
  up: "passe au-dessus de",
  down: "passe sous",
};

export function describeTarget(target: string): string {
  if (target === WATCHLIST) return "Vos favoris";
  return target === EVERYTHING ? "Tous les actifs" : target;
}

/** With every decimal that was typed: 1,0005 is not shown as 1,001. */
export function formatLevel(level: number, symbol: string): string {
  let decimals = priceDecimals(level);
  while (decimals < MAX_DECIMALS && Number(level.toFixed(decimals)) !== level) decimals += 1;
  return withCurrency(formatNumber(level, { decimals }), parseSymbol(symbol)?.quote);
}

export function describeRule(rule: Rule, target: string): string {
  switch (rule.kind) {
    case "price":
      return `Le prix ${CROSSES[rule.way]} ${formatLevel(rule.level, target)}`;
    case "move":
      return `${MOVE_NAMES[rule.way]} d'au moins ${formatNumber(rule.percent)}\u00a0% en ${WINDOW_NAMES[rule.window]}`;
    case "indicator":
      return `${describeCrossing(rule)} (${TIMEFRAME_NAMES[rule.timeframe]})`;
    case "pattern":
      return describePattern(rule);
    case "signal":
      return describeSignal(rule);
    case "news":
      if (rule.minImpact === "low") return "Toute actualité";
      return rule.minImpact === "high"
        ? "Actualité à impact fort"
        : "Actualité à impact moyen ou fort";
  }
}

function describeCrossing(rule: IndicatorRule): string {
  const crosses = CROSSES[rule.way];
  if (rule.indicator === "rsi") return `Le RSI 14 ${crosses} ${formatNumber(rule.threshold)}`;
  if (rule.indicator === "macd") return `Le MACD ${crosses} sa ligne de signal`;
  const average = rule.indicator === "sma" ? "moyenne simple" : "moyenne exponentielle";
  return `La clôture ${crosses} sa ${average} à ${rule.period} bougies`;
}

function describePattern({ pattern, direction, timeframe }: PatternRule): string {
  const name = pattern === "chart" ? "Toute figure chartiste" : PATTERN_TEXTS[pattern].name;
  const way = { any: "", bullish: ", à la hausse", bearish: ", à la baisse" }[direction];
  return `${name}${way} (${TIMEFRAME_NAMES[timeframe]})`;
}

function describeSignal({ strategy, side, timeframe }: SignalRule): string {
  const noun = { any: "Signal", long: "Signal d'achat", short: "Signal de vente" }[side];
  const from = strategy === "any" ? "de toute stratégie" : `« ${STRATEGY_TEXTS[strategy].name} »`;
  return `${noun} ${from}${timeframe === "any" ? "" : ` (${TIMEFRAME_NAMES[timeframe]})`}`;
}
