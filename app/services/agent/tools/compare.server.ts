import * as z from "zod";
import { listed, sentences } from "~/copy/prose";
import { TREND_LABELS } from "~/copy/reading";
import type { Chart } from "~/domain/agent/answer";
import { CHANGE, PERCENT } from "~/domain/agent/fact";
import { maxDrawdown } from "~/domain/engine/drawdown";
import { defineTool } from "../tool";
import * as field from "./fields";
import { marketEvidence, toPoints, warnIfStale } from "./market.server";
import { openPeriod, type Period } from "./period.server";

export const compareTool = defineTool({
  name: "compare",
  description: "Two to five assets side by side: change, worst fall and trend over a period.",
  input: z.object({ assets: z.array(field.asset).min(2).max(5), days: field.days.default(30) }),
  specialists: ["opportunity-hunter", "alpha-analyst", "signal-master", "guardian-risk"],
  async run(ctx, { assets, days }, book) {
    const periods: Period[] = [];
    for (const asset of new Set(assets)) periods.push(await openPeriod(ctx, { asset, days }, book));
    const rows = periods.map(toRow).sort((a, b) => b.change - a.change);
    const [best, ...others] = rows as [Row, ...Row[]];
    const roughest = rows.reduce((a, b) => (b.fall > a.fall ? b : a));
    const behind = others.map(
      ({ name, citedChange, span }) =>
        `${name} (${citedChange}${span === best.span ? "" : ` ${span}`})`,
    );
    const { isStale, analysis, cite } = best.study;
    return {
      summary: [
        sentences(
          `${best.name} fait le mieux ${best.span}, avec ${best.citedChange}, devant ${listed(behind)}.`,
          `${roughest.name} a connu la plus forte baisse en chemin : ${roughest.citedFall} depuis un sommet.`,
          "Ce classement décrit le passé, et change avec la période.",
          warnIfStale(isStale, analysis.asOfMs, cite),
        ),
      ],
      cards: [
        {
          kind: "table",
          title: "Comparaison",
          href: null,
          columns: ["Actif", "Cours", "Variation", "Pire baisse", "Tendance de fond"],
          rows: rows.map(({ name, price, citedChange, citedFall, study: { href, market } }) => ({
            cells: [name, price, citedChange, citedFall, TREND_LABELS[market.trend ?? "neutral"]],
            href,
          })),
          chart: { label: "Variation de chaque actif", unit: CHANGE, curves: rows.map(toCurve) },
        },
      ],
      followUps: [
        days === 90 ? "Et sur un an ?" : "Et sur 3 mois ?",
        `Analyse ${best.study.market.base}`,
      ],
    };
  },
});

type Row = Period & { name: string; price: string; fall: number; citedFall: string };

function toRow(period: Period): Row {
  const { market, cite, unit } = period.study;
  const fall = maxDrawdown(period.closes, period.closes[0] as number);
  return {
    ...period,
    name: market.name,
    price: cite("Cours", market.price, unit, { ...marketEvidence(market), priceOf: market.symbol }),
    fall,
    citedFall: cite("Pire baisse depuis un sommet", fall, PERCENT),
  };
}

function toCurve({ name, study: { series }, closes }: Row): Chart["curves"][number] {
  const line = series.close.map((close) => close / (closes[0] as number) - 1);
  return { label: name, points: toPoints(series, line, closes.length) };
}
