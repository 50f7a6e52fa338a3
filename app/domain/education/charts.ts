import type { Series } from "../candles/series";
import { bollinger } from "../indicators/bollinger";
import { rsi } from "../indicators/rsi";
import { sma } from "../indicators/sma";

/** What `[graphique: …]` can name in a lesson. */
export const LESSON_CHARTS = [
  "prix",
  "moyennes",
  "rsi",
  "bollinger",
  "repli",
  "variations",
] as const;
export type LessonChart = (typeof LESSON_CHARTS)[number];

/** A value is null during an indicator's warm-up. */
export type ChartValues = { timesMs: number[]; lines: (number | null)[][] };

const RECIPES: Record<LessonChart, { days: number; lines(close: Float64Array): Float64Array[] }> = {
  prix: { days: 365, lines: (close) => [close] },
  moyennes: { days: 540, lines: (close) => [close, sma(close, 50), sma(close, 200)] },
  rsi: { days: 240, lines: (close) => [rsi(close, 14), close.map(() => 70), close.map(() => 30)] },
  bollinger: { days: 180, lines: withBands },
  repli: { days: 730, lines: (close) => [belowPeak(close)] },
  variations: {
    days: 180,
    lines: (close) => [close.map((price, i) => price / (close[i - 1] ?? Number.NaN) - 1)],
  },
};

export function isLessonChart(name: string): name is LessonChart {
  return LESSON_CHARTS.some((chart) => chart === name);
}

/** The latest days of a chart, computed on all the daily candles given. */
export function chartValues(chart: LessonChart, daily: Series): ChartValues {
  const { days, lines } = RECIPES[chart];
  const rounded = (value: number): number | null =>
    Number.isNaN(value) ? null : Number(value.toPrecision(5));
  return {
    timesMs: Array.from(daily.openTimeMs.slice(-days)),
    lines: lines(daily.close).map((line) => Array.from(line.slice(-days), rounded)),
  };
}

function withBands(close: Float64Array): Float64Array[] {
  const { upper, lower } = bollinger(close, { period: 20, deviations: 2 });
  return [close, upper, lower];
}

function belowPeak(close: Float64Array): Float64Array {
  let peak = 0;
  return close.map((price) => {
    peak = Math.max(peak, price);
    return price / peak - 1;
  });
}
