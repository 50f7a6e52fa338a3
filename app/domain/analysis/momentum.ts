import type { Series } from "../candles/series";
import { macd } from "../indicators/macd";
import { rsi } from "../indicators/rsi";
import { lastValue } from "./last-value";

export type MacdState = {
  histogram: number;
  /** How many candles in a row, this one included, the MACD has been on this side of its signal. */
  candlesOnSide: number;
  /** False when it has been there since the first candle on which it could be computed. */
  crossed: boolean;
  widening: boolean;
};

export type Momentum = {
  zone: "oversold" | "negative" | "neutral" | "positive" | "overbought";
  rsi14: number;
  macd: MacdState | null;
};

export const MOMENTUM_CANDLES = 15;

/** Null for a price that never moved, whose RSI of 0 would read as oversold. */
export function analyseMomentum({ close }: Series): Momentum | null {
  const rsi14 = lastValue(rsi(close, 14));
  if (rsi14 === null || close.every((price) => price === close[0])) return null;
  return { zone: zoneOf(rsi14), rsi14, macd: macdState(close) };
}

function zoneOf(rsi14: number): Momentum["zone"] {
  if (rsi14 >= 70) return "overbought";
  if (rsi14 <= 30) return "oversold";
  if (rsi14 >= 55) return "positive";
  return rsi14 <= 45 ? "negative" : "neutral";
}

function macdState(close: Float64Array): MacdState | null {
  const values = macd(close, { fast: 12, slow: 26, signal: 9 }).histogram;
  const histogram = lastValue(values);
  const previous = lastValue(values, 1);
  if (!histogram || previous === null) return null;
  const before = values.findLastIndex((value) => Math.sign(value) !== Math.sign(histogram));
  return {
    histogram,
    candlesOnSide: values.length - 1 - before,
    crossed: !Number.isNaN(values[before]),
    widening: Math.abs(histogram) > Math.abs(previous),
  };
}
