import type { Series } from "../candles/series";
import { adx } from "../indicators/adx";
import { ema } from "../indicators/ema";
import { sma } from "../indicators/sma";
import { lastValue } from "./last-value";

export type Trend = {
  direction: "up" | "down" | "neutral";
  /** Where the close and the EMA 20 stand against the SMA 50, whatever the strength. */
  alignment: "above" | "below" | "mixed";
  strength: "weak" | "moderate" | "strong";
  ema20: number;
  sma50: number;
  sma200: number | null;
  adx14: number;
};

export const TREND_CANDLES = 50;
const ADX_MODERATE = 20;
const ADX_STRONG = 30;

export function analyseTrend(series: Series): Trend | null {
  const close = lastValue(series.close);
  const ema20 = lastValue(ema(series.close, 20));
  const sma50 = lastValue(sma(series.close, TREND_CANDLES));
  const adx14 = lastValue(adx(series, 14));
  if (close === null || ema20 === null || sma50 === null || adx14 === null) return null;
  const alignment = alignmentOf(close, ema20, sma50);
  const strength = strengthOf(adx14);
  const leaning = ({ above: "up", below: "down", mixed: "neutral" } as const)[alignment];
  const direction = strength === "weak" ? "neutral" : leaning;
  const sma200 = lastValue(sma(series.close, 200));
  return { direction, alignment, strength, ema20, sma50, sma200, adx14 };
}

function alignmentOf(close: number, fast: number, slow: number): Trend["alignment"] {
  if (close > slow && fast > slow) return "above";
  return close < slow && fast < slow ? "below" : "mixed";
}

function strengthOf(adx14: number): Trend["strength"] {
  if (adx14 >= ADX_STRONG) return "strong";
  return adx14 >= ADX_MODERATE ? "moderate" : "weak";
}
