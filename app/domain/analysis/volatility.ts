import type { Series } from "../candles/series";
import { atr } from "../indicators/atr";
import { bollinger } from "../indicators/bollinger";
import { lastRank, lastValue } from "./last-value";

export type Bands = {
  position: "above" | "inside" | "below";
  /** The bands are among the narrowest tenth of the compared candles. */
  squeezed: boolean;
};

export type Volatility = {
  atr14: number;
  /** The ATR over the close. */
  atrFraction: number;
  /** `rank` is the share of the previous `candles` on which that fraction was lower. */
  comparison: { level: "low" | "normal" | "high"; rank: number; candles: number } | null;
  bands: Bands | null;
};

const COMPARED_CANDLES = 250;
const FEWEST_COMPARED = 60;

export function analyseVolatility(series: Series): Volatility | null {
  const ranges = atr(series, 14);
  const atr14 = lastValue(ranges);
  const close = lastValue(series.close);
  if (atr14 === null || close === null) return null;
  const fractions = recentFractions(ranges, series.close);
  const rank = lastRank(fractions, FEWEST_COMPARED);
  const candles = fractions.length - 1;
  const comparison = rank === null ? null : { level: levelOf(rank), rank, candles };
  return { atr14, atrFraction: atr14 / close, comparison, bands: bandsOf(series.close, close) };
}

function levelOf(rank: number): "low" | "normal" | "high" {
  if (rank >= 0.8) return "high";
  return rank <= 0.2 ? "low" : "normal";
}

function bandsOf(closes: Float64Array, close: number): Bands | null {
  const { upper, middle, lower } = bollinger(closes, { period: 20, deviations: 2 });
  const top = lastValue(upper);
  const bottom = lastValue(lower);
  if (top === null || bottom === null || top === bottom) return null;
  const widths = upper.map((value, i) => value - (lower[i] as number));
  const rank = lastRank(recentFractions(widths, middle), FEWEST_COMPARED);
  const squeezed = rank !== null && rank <= 0.1;
  if (close > top) return { position: "above", squeezed };
  return { position: close < bottom ? "below" : "inside", squeezed };
}

function recentFractions(amounts: Float64Array, prices: Float64Array): Float64Array {
  const fractions = amounts.map((amount, i) => amount / (prices[i] as number));
  return fractions.subarray(-COMPARED_CANDLES - 1).filter((value) => !Number.isNaN(value));
}
