import type { Analysis } from "~/domain/analysis/analyse";
import type { Zone } from "~/domain/analysis/levels";
import type { Series } from "~/domain/candles/series";
import { bollinger } from "~/domain/indicators/bollinger";
import { ema } from "~/domain/indicators/ema";
import { sma } from "~/domain/indicators/sma";
import {
  type ChartLine,
  type ChartMarker,
  type ChartZone,
  toPoints,
} from "~/ui/charts/chart-content";

export const OVERLAYS = [
  { id: "averages", label: "Moyennes", lines: averageLines, isAnnotated: true },
  { id: "bollinger", label: "Bollinger", lines: bollingerLines, isAnnotated: true },
  { id: "none", label: "Cours seul", lines: (): ChartLine[] => [], isAnnotated: false },
] as const;

function averageLines(series: Series): ChartLine[] {
  const lines: ChartLine[] = [
    { label: "MME 20", tone: "series-1", points: toPoints(series, ema(series.close, 20)) },
    { label: "MM 50", tone: "series-2", points: toPoints(series, sma(series.close, 50)) },
    { label: "MM 200", tone: "series-3", points: toPoints(series, sma(series.close, 200)) },
  ];
  return lines.filter(({ points }) => points.length > 0);
}

function bollingerLines(series: Series): ChartLine[] {
  const { upper, middle, lower } = bollinger(series.close, { period: 20, deviations: 2 });
  const band = { label: "Bollinger 20 2", tone: "series-1" } as const;
  return [
    { ...band, points: toPoints(series, upper) },
    { ...band, points: toPoints(series, middle), dashed: true },
    { ...band, points: toPoints(series, lower) },
  ];
}

/** Highest first. */
export function levelZones({ levels }: Analysis): (ChartZone & Zone)[] {
  if (!levels) return [];
  const { resistances, current, supports } = levels;
  return [
    ...resistances
      .toReversed()
      .map((zone) => ({ ...zone, label: "Résistance", tone: "danger" as const })),
    ...(current ? [{ ...current, label: "Zone actuelle", tone: "muted" as const }] : []),
    ...supports.map((zone) => ({ ...zone, label: "Support", tone: "accent" as const })),
  ];
}

/** The crossing that the reading speaks of. */
export function crossingMarkers(series: Series, { momentum }: Analysis): ChartMarker[] {
  const macd = momentum?.macd;
  const timeMs = macd?.crossed ? series.openTimeMs.at(-macd.candlesOnSide) : undefined;
  if (!macd || timeMs === undefined) return [];
  return [{ timeMs, label: "MACD", tone: "muted", side: macd.histogram > 0 ? "below" : "above" }];
}
