import type { Series } from "~/domain/candles/series";

/** Classes for the SVG, which draws in `currentColor`. The canvas reads the token of that name. */
export const TONE_CLASSES = {
  "series-1": "text-series-1",
  "series-2": "text-series-2",
  "series-3": "text-series-3",
  accent: "text-accent",
  danger: "text-danger",
  muted: "text-muted",
  gain: "text-gain",
  loss: "text-loss",
} as const;
export type ChartTone = keyof typeof TONE_CLASSES;

/** `timeMs` is the open of one of the chart's candles. */
export type ChartPoint = { timeMs: number; value: number };

/** An average, or with two points a trend line, an entry or a stop. Oldest point first. */
export type ChartLine = {
  label: string;
  tone: ChartTone;
  points: ChartPoint[];
  dashed?: boolean;
  /** The price axis widens to keep it in view. */
  inScale?: boolean;
};

/** A band of prices across the whole chart. */
export type ChartZone = { label: string; tone: ChartTone; low: number; high: number };

export type ChartMarker = {
  timeMs: number;
  label: string;
  tone: ChartTone;
  side: "above" | "below";
};

/** Lines and zones that share a label share an entry in the legend. */
export type ChartContent = {
  series: Series;
  timeZone: string;
  lines: readonly ChartLine[];
  zones: readonly ChartZone[];
  markers: readonly ChartMarker[];
  /** How many of the last slots are in view at first, in place of what suits the screen. */
  visibleSlots?: number;
};

/** An indicator's values, without those of its warm-up. */
export function toPoints({ openTimeMs }: Series, values: Float64Array): ChartPoint[] {
  const points = Array.from(values, (value, i) => ({ timeMs: openTimeMs[i] as number, value }));
  return points.filter(({ value }) => !Number.isNaN(value));
}
