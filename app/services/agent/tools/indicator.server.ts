import * as z from "zod";
import { IN_TIMEFRAME, of } from "~/copy/agent/phrases";
import { capitalised, sentences } from "~/copy/prose";
import type { Chart } from "~/domain/agent/answer";
import { CHANGE, NUMBER, PERCENT } from "~/domain/agent/fact";
import { lastValue } from "~/domain/analysis/last-value";
import { OBV_CHANGE_CANDLES } from "~/domain/indicators/latest";
import { INDICATORS, type Indicator, type IndicatorName } from "~/domain/indicators/registry";
import { integerField } from "../../fields";
import { Refusal } from "../../refusal";
import { defineTool } from "../tool";
import * as field from "./fields";
import { type OpenStudy, openStudy, priceChart, toPoints, warnIfStale } from "./market.server";

const NAMES: Record<IndicatorName, [article: string, name: string]> = {
  rsi: ["le ", "RSI"],
  macd: ["le ", "MACD"],
  sma: ["la ", "SMA"],
  ema: ["l'", "EMA"],
  bollinger: ["la moyenne de ", "Bollinger"],
  atr: ["l'", "ATR"],
  adx: ["l'", "ADX"],
  stochastic: ["le ", "stochastique"],
  obv: ["l'", "OBV"],
  mfi: ["le ", "MFI"],
};

const LINE_NAMES: Record<string, string> = {
  signal: "Ligne de signal",
  upper: "Bande haute",
  lower: "Bande basse",
  d: "Moyenne du stochastique",
};

type Lines = Record<string, Float64Array>;

export const indicatorTool = defineTool({
  name: "indicator",
  description: "One indicator on an asset's last closed candle. ATR is an asset's volatility.",
  input: z.object({
    asset: field.asset,
    indicator: z.enum(Object.keys(INDICATORS) as IndicatorName[]),
    timeframe: field.timeframe.default("1d"),
    period: integerField(2, 500).optional(),
  }),
  specialists: ["signal-master", "guardian-risk", "opportunity-hunter"],
  async run(ctx, { indicator, period, ...input }, book) {
    const study = await openStudy(ctx, input, book);
    const { series, market, cite } = study;
    const { parameters, compute, unit: scale }: Indicator = INDICATORS[indicator];
    const settings = Object.fromEntries(
      Object.entries(parameters).map(([key, rule]) => [
        key,
        (key === "period" && period) || rule.default,
      ]),
    );
    const { histogram, ...lines } = compute(series, settings);
    const [article, word] = NAMES[indicator];
    const name = sentences(word, settings.period?.toString());
    const main = (lines.value ?? lines.middle ?? lines.macd ?? lines.k) as Float64Array;
    const value = lastValue(main);
    if (value === null) {
      throw new Refusal("not_found", `${market.name} a trop peu de bougies pour ce calcul.`);
    }
    const unit = scale === "price" || scale === "spread" ? study.unit : NUMBER;
    const figure = cite(capitalised(name), value, unit);
    const curves = Object.entries(lines).map(([key, line]): Chart["curves"][number] => ({
      label: LINE_NAMES[key] ?? capitalised(name),
      isDashed: line !== main,
      points: toPoints(series, line),
    }));
    const when = IN_TIMEFRAME[input.timeframe];
    const title = `${capitalised(name)} ${of(market.name)} ${when}`;
    return {
      summary: [
        sentences(
          `${capitalised(when)}, ${article}${name} ${of(market.name)} est à ${figure}.`,
          interpret(indicator, value, lines, study),
          warnIfStale(study.isStale, study.analysis.asOfMs, cite),
        ),
      ],
      cards: [
        {
          kind: "figures",
          title,
          href: study.href,
          figures: [figure, cite("Dernière clôture", study.analysis.close, study.unit)],
          chart: scale === "price" ? priceChart(study, curves) : { label: title, unit, curves },
        },
      ],
      followUps: [
        input.timeframe === "4h" ? "Et en journalier ?" : "Et en 4 h ?",
        `C'est quoi ${indicator === "bollinger" ? "les bandes de " : article}${word} ?`,
        `Analyse ${input.asset}`,
      ],
    };
  },
});

function interpret(name: IndicatorName, value: number, lines: Lines, study: OpenStudy): string {
  const { cite, unit, analysis } = study;
  const last = (key: string, back = 0): number =>
    lastValue(lines[key] as Float64Array, back) ?? Number.NaN;
  switch (name) {
    case "rsi":
      return describeZone(value, 30, 70);
    case "mfi":
    case "stochastic":
      return describeZone(value, 20, 80);
    case "adx":
      if (value < 20) return "C'est faible : le marché n'a pas de direction marquée.";
      return `La tendance est ${value < 30 ? "modérée" : "forte"} ; l'ADX n'en donne pas le sens.`;
    case "sma":
    case "ema": {
      const gap = cite("Écart de la clôture", analysis.close / value - 1, CHANGE);
      return `La dernière clôture est ${analysis.close > value ? "au-dessus" : "en dessous"}, à ${gap}.`;
    }
    case "macd": {
      const signal = cite("Ligne de signal", last("signal"), unit);
      return value > last("signal")
        ? `Il est au-dessus de sa ligne de signal (${signal}) : l'élan est du côté de la hausse.`
        : `Il est sous sa ligne de signal (${signal}) : l'élan est du côté de la baisse.`;
    }
    case "bollinger": {
      const [lower, upper] = [last("lower"), last("upper")];
      const outside = analysis.close > upper ? "au-dessus" : analysis.close < lower && "en dessous";
      return `Les bandes vont de ${cite("Bande basse", lower, unit)} à ${cite("Bande haute", upper, unit)}, et la dernière clôture est ${outside || "entre les deux"}.`;
    }
    case "atr": {
      const level = analysis.volatility?.comparison?.level;
      const usual =
        level &&
        { low: "plus calme que", normal: "aussi agité que", high: "plus agité que" }[level];
      return sentences(
        `Autrement dit, une bougie varie en moyenne de ${cite("Amplitude d'une bougie", value / analysis.close, PERCENT)}.`,
        usual && `Ce marché est ${usual} d'habitude.`,
      );
    }
    case "obv":
      return `Seule sa pente compte : sur ${OBV_CHANGE_CANDLES} bougies, les volumes ont surtout accompagné les ${value > last("value", OBV_CHANGE_CANDLES) ? "hausses" : "baisses"}.`;
  }
}

function describeZone(value: number, low: number, high: number): string {
  if (value >= high)
    return "C'est la zone de surachat : la hausse a été rapide, ce qui ne l'empêche pas de continuer.";
  if (value <= low)
    return "C'est la zone de survente : la baisse a été rapide, ce qui ne l'empêche pas de continuer.";
  return "Il n'est ni en surachat ni en survente.";
}
