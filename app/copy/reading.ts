import { type Analysis, RECENT_CANDLES } from "~/domain/analysis/analyse";
import { LEVEL_CANDLES, type Levels, type Zone } from "~/domain/analysis/levels";
import { type MacdState, MOMENTUM_CANDLES } from "~/domain/analysis/momentum";
import { TREND_CANDLES, type Trend } from "~/domain/analysis/trend";
import type { Bands } from "~/domain/analysis/volatility";
import { VOLUME_PERIOD } from "~/domain/analysis/volume";
import type { Timeframe } from "~/domain/candles/timeframe";
import { formatNumber, formatPercent, formatPrice, formatShare, plural } from "./format";
import { sentences } from "./prose";

/** `verdict` is a word or two, fit for a badge; `text` gives the figures behind it. */
export type ReadingPoint = { label: string; verdict: string; text: string };
export type Reading = { headline: string; points: ReadingPoint[]; caveats: string[] };
type Finding = Omit<ReadingPoint, "label">;

export const READING_NOTICE =
  "Lecture calculée sur des bougies clôturées. Elle décrit le passé : ce n'est ni une prévision ni un conseil en investissement.";

export const TREND_LABELS: Readonly<Record<Trend["direction"], string>> = {
  up: "Haussière",
  down: "Baissière",
  neutral: "Neutre",
};

const SCALES: Readonly<Record<Timeframe, string>> = {
  "1h": "en horaire",
  "4h": "en 4 heures",
  "1d": "en journalier",
};

/** Describes an analysis in French. `quote` is the currency of its prices. */
export function writeReading(analysis: Analysis, quote: string): Reading {
  const points = [
    { label: "Tendance", ...readTrend(analysis, quote) },
    { label: "Momentum", ...readMomentum(analysis) },
    { label: "Volatilité", ...readVolatility(analysis, quote) },
    { label: "Niveaux", ...readLevels(analysis, quote) },
    { label: "Volume", ...readVolume(analysis) },
  ];
  return { headline: writeHeadline(analysis), points, caveats: writeCaveats(analysis) };
}

function writeHeadline({ trend, momentum, timeframe, candles }: Analysis): string {
  const scale = SCALES[timeframe];
  if (!trend) {
    return `Historique trop court pour lire une tendance ${scale} (${plural(candles, "bougie")})`;
  }
  const subject = {
    up: trend.strength === "strong" ? "Forte tendance haussière" : "Tendance haussière",
    down: trend.strength === "strong" ? "Forte tendance baissière" : "Tendance baissière",
    neutral: "Pas de tendance nette",
  }[trend.direction];
  const remark = {
    overbought: ", RSI en surachat",
    oversold: ", RSI en survente",
    positive: `, ${trend.direction === "down" ? "mais " : ""}momentum positif`,
    negative: `, ${trend.direction === "up" ? "mais " : ""}momentum négatif`,
    neutral: trend.direction === "neutral" ? "" : ", momentum neutre",
  }[momentum?.zone ?? "neutral"];
  return `${subject} ${scale}${remark}`;
}

function writeCaveats({ missingCandles, candles }: Analysis): string[] {
  if (missingCandles === 0) return [];
  const span = Math.min(candles, RECENT_CANDLES);
  return [
    `Il manque ${plural(missingCandles, "bougie")} entre les ${span} dernières : les indicateurs sont calculés sur celles qui existent.`,
  ];
}

function readTrend({ trend, close, candles }: Analysis, quote: string): Finding {
  if (!trend) return tooShort(TREND_CANDLES, candles);
  const against = (average: number, name: string): string =>
    `${describeGap(close, average)} ${name} (${formatPrice(average, quote)})`;
  const fifty = against(trend.sma50, "sa moyenne mobile 50");
  const position =
    trend.sma200 === null
      ? `Le cours est ${fifty} ; l'historique est trop court pour la 200.`
      : `Le cours est ${fifty} et ${against(trend.sma200, "la 200")}.`;
  const side = trend.ema20 > trend.sma50 ? "au-dessus" : "en dessous";
  const doubt =
    trend.alignment === "mixed" && close !== trend.sma50
      ? `La moyenne exponentielle 20, ${side} de la 50, ne confirme pas.`
      : "";
  const strength = {
    weak: "mouvement peu directionnel",
    moderate: "mouvement modérément directionnel",
    strong: "mouvement très directionnel",
  }[trend.strength];
  const text = sentences(position, doubt, `ADX à ${formatIndex(trend.adx14)} : ${strength}.`);
  return { verdict: TREND_LABELS[trend.direction], text };
}

function describeGap(close: number, average: number): string {
  const gap = close / average - 1;
  if (Math.abs(gap) < 0.0005) return "au niveau de";
  return `${formatShare(Math.abs(gap))} ${gap > 0 ? "au-dessus de" : "sous"}`;
}

function readMomentum({ momentum, candles }: Analysis): Finding {
  if (candles < MOMENTUM_CANDLES) return tooShort(MOMENTUM_CANDLES, candles);
  if (!momentum) return { verdict: "Indisponible", text: "Le cours de clôture n'a pas varié." };
  const { verdict, meaning } = {
    overbought: { verdict: "Surachat", meaning: "en surachat (70 et plus), ce qui peut durer" },
    positive: { verdict: "Positif", meaning: "les hausses récentes l'emportent" },
    neutral: { verdict: "Neutre", meaning: "hausses et baisses récentes s'équilibrent" },
    negative: { verdict: "Négatif", meaning: "les baisses récentes l'emportent" },
    oversold: { verdict: "Survente", meaning: "en survente (30 et moins), ce qui peut durer" },
  }[momentum.zone];
  const rsi = `RSI 14 à ${formatIndex(momentum.rsi14)} : ${meaning}.`;
  return { verdict, text: sentences(rsi, momentum.macd ? describeMacd(momentum.macd) : "") };
}

function describeMacd({ histogram, candlesOnSide, crossed, widening }: MacdState): string {
  const side = `${histogram > 0 ? "au-dessus de" : "sous"} sa ligne de signal`;
  if (candlesOnSide === 1) return `Le MACD vient de passer ${side}.`;
  const since = crossed ? ` depuis ${plural(candlesOnSide, "bougie")}` : "";
  return `Le MACD est ${side}${since} et l'écart ${widening ? "s'accroît" : "se réduit"}.`;
}

function readVolatility({ volatility, candles }: Analysis, quote: string): Finding {
  if (!volatility) return tooShort(MOMENTUM_CANDLES, candles);
  const { atr14, atrFraction, comparison, bands } = volatility;
  const range = `Une bougie parcourt en moyenne ${formatPercent(atrFraction, { decimals: atrFraction < 0.01 ? 2 : 1 })} du cours (ATR 14 : ${formatPrice(atr14, quote)})`;
  if (!comparison) {
    const text = `${range} ; l'historique est trop court pour dire si c'est habituel.`;
    return { verdict: "Sans repère", text: sentences(text, describeBands(bands)) };
  }
  const { level, rank } = comparison;
  const beaten = Math.max(rank, 1 - rank);
  const share = beaten === 1 ? "chacune" : formatPercent(beaten, { decimals: 0 });
  const usual =
    level === "normal"
      ? `dans la norme des ${comparison.candles} bougies précédentes`
      : `${level === "high" ? "plus" : "moins"} que sur ${share} des ${comparison.candles} bougies précédentes`;
  const verdict = { low: "Faible", normal: "Normale", high: "Élevée" }[level];
  return { verdict, text: sentences(`${range}, ${usual}.`, describeBands(bands)) };
}

function describeBands(bands: Bands | null): string {
  if (bands?.position === "above") return "Clôture au-dessus de la bande de Bollinger haute.";
  if (bands?.position === "below") return "Clôture sous la bande de Bollinger basse.";
  return bands?.squeezed ? "Les bandes de Bollinger sont inhabituellement resserrées." : "";
}

function readLevels(analysis: Analysis, quote: string): Finding {
  const { levels, close, candles } = analysis;
  if (!levels) return tooShort(LEVEL_CANDLES, candles);
  const [support] = levels.supports;
  const [resistance] = levels.resistances;
  const extreme = (name: string, price: number): string =>
    `le plus ${name} des ${formatNumber(candles)} dernières bougies est à ${formatPrice(price, quote)} (${formatDistance(price, close)})`;
  const text = sentences(
    levels.current
      ? `Le cours est dans une zone de pivots, ${describeZone(levels.current, quote)} (${plural(levels.current.touches, "contact")}).`
      : "",
    support
      ? `Support ${describeZone(support, quote)} (${formatDistance(support.high, close)}, ${plural(support.touches, "contact")}).`
      : `Aucun support confirmé : ${extreme("bas", levels.lowest)}.`,
    resistance
      ? `Résistance ${describeZone(resistance, quote)} (${formatDistance(resistance.low, close)}, ${plural(resistance.touches, "contact")}).`
      : `Aucune résistance confirmée : ${extreme("haut", levels.highest)}.`,
  );
  return { verdict: placeAmongLevels(levels, close, analysis.volatility?.atr14 ?? 0), text };
}

/** A level is near when it is within one ATR. */
function placeAmongLevels(levels: Levels, close: number, atr14: number): string {
  if (levels.current) return "Dans une zone";
  const toSupport = close - (levels.supports[0]?.high ?? -Infinity);
  const toResistance = (levels.resistances[0]?.low ?? Infinity) - close;
  if (toSupport === Infinity && toResistance === Infinity) return "Sans repère";
  if (Math.min(toSupport, toResistance) <= atr14) {
    return toSupport < toResistance ? "Près d'un support" : "Près d'une résistance";
  }
  if (toResistance === Infinity) return "Au-dessus des niveaux";
  return toSupport === Infinity ? "Sous les niveaux" : "Entre deux niveaux";
}

function describeZone({ low, high }: Zone, quote: string): string {
  const upper = formatPrice(high, quote);
  return formatPrice(low, quote) === upper ? `à ${upper}` : `entre ${formatPrice(low)} et ${upper}`;
}

function readVolume({ volume, candles }: Analysis): Finding {
  if (candles <= VOLUME_PERIOD) return tooShort(VOLUME_PERIOD + 1, candles);
  if (!volume) return { verdict: "Indisponible", text: "Aucun volume récent auquel se comparer." };
  const { level, ratio, risingShare, fallingShare } = volume;
  const share = formatPercent(Math.max(risingShare, fallingShare), { decimals: 0 });
  const side = risingShare >= fallingShare ? "haussières" : "baissières";
  const text = sentences(
    `Le volume de la dernière bougie vaut ${formatNumber(ratio, { decimals: 2 })} fois la moyenne des ${VOLUME_PERIOD} précédentes.`,
    Math.abs(risingShare - fallingShare) < 0.1
      ? "Le volume récent se partage à peu près également entre bougies haussières et baissières."
      : `Sur les ${VOLUME_PERIOD} dernières, les bougies ${side} en concentrent ${share}.`,
  );
  return { verdict: { low: "Faible", normal: "Normal", high: "Élevé" }[level], text };
}

function tooShort(needed: number, candles: number): Finding {
  const text = `Il faut au moins ${needed} bougies ; l'historique en compte ${candles}.`;
  return { verdict: "Indisponible", text };
}

function formatIndex(value: number): string {
  return formatNumber(value, { decimals: 1 });
}

function formatDistance(price: number, close: number): string {
  const distance = price / close - 1;
  return formatPercent(distance, { decimals: Math.abs(distance) < 0.01 ? 2 : 1, signed: true });
}
