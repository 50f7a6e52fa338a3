import type { ReactElement } from "react";
import { formatCompact, formatNumber, formatPercent } from "~/copy/format";
import { SOURCE_NAMES } from "~/copy/markets";
import { type ChartValues, isLessonChart, type LessonChart } from "~/domain/education/charts";
import { type CandleSource, priceKindOf } from "~/domain/markets/sources";
import { Badge } from "../badge";
import { type Curve, LineChart } from "../charts/line-chart";
import { Notice } from "../notice";

export type LessonMarket = {
  symbol: string;
  source: CandleSource;
  charts: Record<string, ChartValues>;
};

type Look = { title: string; format(value: number): string; curves: Omit<Curve, "points">[] };

const CLOSE = { label: "Clôture", tone: "accent" } as const;
const wholePercent = (value: number): string => formatPercent(value, { decimals: 0 });

/** The curves are in the order of the chart's lines. */
const LOOKS: Record<LessonChart, Look> = {
  prix: { title: "Clôtures journalières", format: formatCompact, curves: [CLOSE] },
  moyennes: {
    title: "Clôtures et moyennes mobiles",
    format: formatCompact,
    curves: [
      CLOSE,
      { label: "Moyenne 50 jours", tone: "series-2" },
      { label: "Moyenne 200 jours", tone: "series-3" },
    ],
  },
  rsi: {
    title: "RSI sur 14 jours",
    format: formatNumber,
    curves: [
      { label: "RSI", tone: "accent" },
      { label: "Seuil de 70", tone: "series-2", dashed: true },
      { label: "Seuil de 30", tone: "series-3", dashed: true },
    ],
  },
  bollinger: {
    title: "Bandes de Bollinger",
    format: formatCompact,
    curves: [
      CLOSE,
      { label: "Bande haute", tone: "series-2" },
      { label: "Bande basse", tone: "series-3" },
    ],
  },
  repli: {
    title: "Repli depuis la plus haute clôture récente",
    format: wholePercent,
    curves: [{ label: "Repli", tone: "loss", filled: true }],
  },
  variations: {
    title: "Variation d'un jour à l'autre",
    format: wholePercent,
    curves: [{ label: "Variation", tone: "accent" }],
  },
};

type LessonFigureProps = { name: string; market: LessonMarket | null };

export function LessonFigure({ name, market }: LessonFigureProps): ReactElement {
  const values = market?.charts[name];
  if (!market || !values || !isLessonChart(name)) {
    return <Notice>Ce graphique apparaîtra dès que le site aura des cours du bitcoin.</Notice>;
  }
  const { title, format, curves } = LOOKS[name];
  const drawn = curves.map((curve, line) => ({
    ...curve,
    points: values.timesMs.map((timeMs, i) => ({ timeMs, value: values.lines[line]?.[i] ?? null })),
  }));
  return (
    <div className="space-y-3 rounded-xl border p-4 leading-normal">
      <p className="flex flex-wrap items-center justify-between gap-2 text-sm">
        <span className="font-medium text-ink">
          {title}, {market.symbol}
        </span>
        {priceKindOf(market.source) === "simulated" ? (
          <Badge tone="warning">Marché simulé</Badge>
        ) : (
          <span className="text-faint text-xs">Source : {SOURCE_NAMES[market.source]}</span>
        )}
      </p>
      <LineChart
        label={`${title}, ${market.symbol}`}
        curves={drawn}
        formatValue={format}
        timeZone="UTC"
      />
    </div>
  );
}
