import { priceDecimals } from "~/copy/format";
import type { Series } from "~/domain/candles/series";
import { macd } from "~/domain/indicators/macd";
import { rsi } from "~/domain/indicators/rsi";
import { type ChartLine, type ChartPoint, toPoints } from "./chart-content";

/** A pane under the candles. */
export type Oscillator = {
  title: string;
  lines: ChartLine[];
  bars: ChartPoint[];
  /** Values marked by a dotted line, and always in view. */
  guides: number[];
  decimals: number;
};

export function oscillatorsOf(series: Series): Oscillator[] {
  const { close } = series;
  const convergence = macd(close, { fast: 12, slow: 26, signal: 9 });
  return [
    {
      title: "RSI 14",
      lines: [{ label: "RSI", tone: "series-3", points: toPoints(series, rsi(close, 14)) }],
      bars: [],
      guides: [30, 70],
      decimals: 0,
    },
    {
      title: "MACD 12 26 9",
      lines: [
        { label: "MACD", tone: "series-1", points: toPoints(series, convergence.macd) },
        { label: "Signal", tone: "series-2", points: toPoints(series, convergence.signal) },
      ],
      bars: toPoints(series, convergence.histogram),
      guides: [0],
      decimals: axisDecimals(series),
    },
  ];
}

export function axisDecimals({ close }: Series): number {
  return priceDecimals(close.at(-1) ?? 0);
}
