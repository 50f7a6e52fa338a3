import * as z from "zod";
import { IN_TIMEFRAME, TREND_PHRASES } from "~/copy/agent/phrases";
import { capitalised, sentences } from "~/copy/prose";
import { CHANGE, NUMBER, PERCENT } from "~/domain/agent/fact";
import type { Momentum } from "~/domain/analysis/momentum";
import type { Trend } from "~/domain/analysis/trend";
import { sma } from "~/domain/indicators/sma";
import { defineTool } from "../tool";
import * as field from "./fields";
import {
  marketEvidence,
  type OpenStudy,
  openStudy,
  priceChart,
  toPoints,
  warnIfStale,
} from "./market.server";

const STRENGTHS: Record<Trend["strength"], string> = {
  weak: "le mouvement manque de force",
  moderate: "le mouvement est d'une force modérée",
  strong: "le mouvement est fort",
};

const ZONES: Record<Momentum["zone"], string> = {
  overbought: "en surachat : la hausse a été rapide",
  positive: "du côté des acheteurs",
  neutral: "à l'équilibre",
  negative: "du côté des vendeurs",
  oversold: "en survente : la baisse a été rapide",
};

export const readingTool = defineTool({
  name: "reading",
  description: "An asset's technical picture: trend, momentum, volatility, volume, nearest levels.",
  input: z.object({ asset: field.asset, timeframe: field.timeframe.default("1d") }),
  specialists: ["signal-master", "opportunity-hunter", "alpha-analyst", "guardian-risk"],
  async run(ctx, input, book) {
    const { asset, timeframe } = input;
    const study = await openStudy(ctx, input, book);
    const { market, analysis, series, cite, unit, href } = study;
    const { trend, momentum, volatility } = analysis;
    const latest = marketEvidence(market);
    const price = cite("Cours", market.price, unit, { ...latest, priceOf: market.symbol });
    const change = cite("Variation sur 24 h", market.changes["24h"], CHANGE, latest);
    const rsi = cite("RSI 14", momentum?.rsi14, NUMBER);
    const range = cite("Amplitude d'une bougie", volatility?.atrFraction, PERCENT);
    const state = trend
      ? `est ${TREND_PHRASES[trend.direction]}`
      : "a trop peu d'historique pour une tendance";
    const average = {
      label: "SMA 50",
      isDashed: true,
      points: toPoints(series, sma(series.close, 50)),
    };
    return {
      summary: [
        sentences(
          `${capitalised(IN_TIMEFRAME[timeframe])}, ${market.name} ${state}.`,
          `Il cote ${price} (${change} sur 24 h).`,
          trend && explainTrend(trend, study),
          warnIfStale(study.isStale, analysis.asOfMs, cite),
        ),
        sentences(
          momentum && `Le RSI, qui mesure l'élan, est à ${rsi}, ${ZONES[momentum.zone]}.`,
          volatility && `Une bougie varie en moyenne de ${range}.`,
          describeVolume(study),
          describeLevels(study),
        ),
      ].filter(Boolean),
      cards: [
        {
          kind: "figures",
          title: `${market.name} ${IN_TIMEFRAME[timeframe]}`,
          href,
          figures: [price, change, rsi, range],
          chart: priceChart(study, trend ? [average] : []),
        },
      ],
      followUps: [
        timeframe === "4h" ? "Et en journalier ?" : "Et en 4 h ?",
        `Y a-t-il un signal sur ${asset} ?`,
        `Quelles figures sur ${asset} ?`,
      ],
    };
  },
});

function explainTrend(
  { sma50, adx14, strength }: Trend,
  { cite, unit, analysis }: OpenStudy,
): string {
  const side = analysis.close > sma50 ? "au-dessus de" : "sous";
  return `Sa dernière clôture (${cite("Clôture de la bougie", analysis.close, unit)}) est ${side} sa moyenne à 50 bougies (${cite("SMA 50", sma50, unit)}), et ${STRENGTHS[strength]} (ADX à ${cite("ADX 14", adx14, NUMBER)}).`;
}

function describeVolume({ analysis: { volume }, cite }: OpenStudy): string | null {
  if (!volume) return null;
  const level = { low: "faible", normal: "ordinaire", high: "élevé" }[volume.level];
  return `Le volume est ${level}, à ${cite("Volume sur sa moyenne", volume.ratio, NUMBER)} fois sa moyenne.`;
}

function describeLevels({ analysis: { levels }, cite, unit }: OpenStudy): string {
  const [support, resistance] = [levels?.supports[0], levels?.resistances[0]];
  return sentences(
    support &&
      `Sous cette clôture, le premier support est vers ${cite("Support", support.high, unit)}.`,
    resistance && `La première résistance est vers ${cite("Résistance", resistance.low, unit)}.`,
  );
}
