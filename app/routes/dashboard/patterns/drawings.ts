import { formatNumber } from "~/copy/format";
import { PATTERN_TEXTS, POINT_LABELS } from "~/copy/patterns/names";
import type { Series } from "~/domain/candles/series";
import { indexAtOrAfter, sliceByTime } from "~/domain/candles/slice";
import type { Drawing, Occurrence, Point } from "~/domain/patterns/occurrence";
import type { ChartContent, ChartLine, ChartMarker, ChartPoint } from "~/ui/charts/chart-content";

type Overlay = Pick<ChartContent, "lines" | "markers">;

/** Names the pattern at its confirming candle, with an arrow that points its way. */
export function patternMarker({ pattern, direction, timeMs }: Occurrence): ChartMarker {
  const side = direction === "bullish" ? "below" : "above";
  return { timeMs, label: PATTERN_TEXTS[pattern].name, tone: "accent", side };
}

export function drawOccurrence(series: Series, occurrence: Occurrence): Overlay {
  const { drawing, startMs, timeMs } = occurrence;
  const marker = patternMarker(occurrence);
  if (!drawing) {
    const candles = sliceByTime(series, { fromMs: startMs, toMs: timeMs }).openTimeMs;
    const earlier = Array.from(candles, (openMs) => ({ ...marker, timeMs: openMs, label: "" }));
    return { lines: [], markers: [...earlier, marker] };
  }
  const labels =
    drawing.rsi?.map((value) => `RSI ${formatNumber(value, { decimals: 0 })}`) ??
    POINT_LABELS[occurrence.pattern];
  const named = drawing.points.flatMap(({ timeMs, price }, position): ChartMarker[] => {
    const label = labels?.[position];
    const side = price === series.high[indexAtOrAfter(series, timeMs)] ? "above" : "below";
    return label ? [{ timeMs, label, tone: "series-1", side }] : [];
  });
  // A divergence is confirmed right after its last point: two labels would overlap.
  const label = drawing.rsi ? "" : "Confirmation";
  return { lines: toLines(drawing), markers: [...named, { ...marker, label }] };
}

function toLines({ points, lines }: Drawing): ChartLine[] {
  const toPoint = ({ timeMs, price }: Point): ChartPoint => ({ timeMs, value: price });
  const label = lines.length > 1 ? "Bornes de la figure" : "Niveau de confirmation";
  return [
    { label: "Tracé de la figure", tone: "series-1", points: points.map(toPoint), dashed: true },
    ...lines.map((line): ChartLine => ({ label, tone: "series-2", points: line.map(toPoint) })),
  ];
}
