import { formatNumber } from "~/copy/format";
import { POINT_LABELS } from "~/copy/patterns/names";
import type { Series } from "~/domain/candles/series";
import { indexAtOrAfter, sliceByTime } from "~/domain/candles/slice";
import type { Drawing, Occurrence, Point } from "~/domain/patterns/occurrence";
import type { ChartContent, ChartLine, ChartMarker, ChartPoint } from "~/ui/charts/chart-content";

type Overlay = Pick<ChartContent, "lines" | "zones" | "markers">;

/** Points the pattern's way. A name would run over the candles around it. */
function arrow({ direction, timeMs }: Occurrence): ChartMarker {
  return { timeMs, label: "", tone: "accent", side: direction === "bullish" ? "below" : "above" };
}

/** Numbered as in the list under the chart. */
export function patternMarker(occurrence: Occurrence, position: number): ChartMarker {
  return { ...arrow(occurrence), label: String(position + 1) };
}

export function drawOccurrence(series: Series, occurrence: Occurrence): Overlay {
  const { drawing } = occurrence;
  if (!drawing) return drawCandlestick(series, occurrence);
  const labels =
    drawing.rsi?.map((value) => `RSI ${formatNumber(value, { decimals: 0 })}`) ??
    POINT_LABELS[occurrence.pattern];
  const named = drawing.points.flatMap(({ timeMs, price }, position): ChartMarker[] => {
    const label = labels?.[position];
    const side = price === series.high[indexAtOrAfter(series, timeMs)] ? "above" : "below";
    return label ? [{ timeMs, label, tone: "series-1", side }] : [];
  });
  return { lines: toLines(drawing), zones: [], markers: [...named, arrow(occurrence)] };
}

function drawCandlestick(series: Series, occurrence: Occurrence): Overlay {
  const own = sliceByTime(series, { fromMs: occurrence.startMs, toMs: occurrence.timeMs + 1 });
  const [low, high] = [Math.min(...own.low), Math.max(...own.high)];
  return {
    lines: [],
    zones: [{ label: "Amplitude de la figure", tone: "accent", low, high }],
    markers: Array.from(own.openTimeMs, (timeMs) => ({ ...arrow(occurrence), timeMs })),
  };
}

function toLines({ points, lines }: Drawing): ChartLine[] {
  const toPoint = ({ timeMs, price }: Point): ChartPoint => ({ timeMs, value: price });
  const label = lines.length > 1 ? "Bornes de la figure" : "Niveau de confirmation";
  return [
    { label: "Tracé de la figure", tone: "series-1", points: points.map(toPoint), dashed: true },
    ...lines.map((line): ChartLine => ({ label, tone: "series-2", points: line.map(toPoint) })),
  ];
}
