import type { Series } from "../candles/series";
import { indexAtOrAfter } from "../candles/slice";
import { DAY_MS, HOUR_MS } from "../durations";
import { ema } from "../indicators/ema";
import { macd } from "../indicators/macd";
import { rsi } from "../indicators/rsi";
import { sma } from "../indicators/sma";
import type { IndicatorRule, MoveRule, MoveWindow } from "./rule";

const WINDOW_MS: Readonly<Record<MoveWindow, number>> = {
  "1h": HOUR_MS,
  "4h": 4 * HOUR_MS,
  "24h": DAY_MS,
  "7d": 7 * DAY_MS,
};

const RSI_PERIOD = 14;
const MACD_PERIODS = { fast: 12, slow: 26, signal: 9 };

/** So that 100 to 105, which floats make a hair less, is a move of 5 %. */
const ROUNDING = 1e-12;

/** The change over the window, as a fraction, if the last candle is the one that made it enough. */
export function judgeMove(rule: MoveRule, series: Series): number | null {
  const last = series.close.length - 1;
  const change = changeAt(series, last, WINDOW_MS[rule.window]);
  const isEnough = (fraction: number): boolean =>
    fraction * Math.sign(change) >= rule.percent / 100 - ROUNDING;
  const isRightWay = rule.way === "any" || (rule.way === "up") === change > 0;
  const wasEnough = isEnough(changeAt(series, last - 1, WINDOW_MS[rule.window]));
  return isRightWay && isEnough(change) && !wasEnough ? change : null;
}

/** NaN when the candle that opens the window is missing: no other stands in for it. */
function changeAt(series: Series, index: number, windowMs: number): number {
  const startMs = (series.openTimeMs[index] ?? Number.NaN) - windowMs;
  const start = indexAtOrAfter(series, startMs);
  if (series.openTimeMs[start] !== startMs) return Number.NaN;
  return (series.close[index] as number) / (series.close[start] as number) - 1;
}

export type Crossing = { value: number; reference: number };

/** Both lines on the last candle, if one crossed the other there. */
export function judgeIndicator(rule: IndicatorRule, { close }: Series): Crossing | null {
  const [values, references] = linesOf(rule, close);
  const at = (index: number): Crossing => ({
    value: values.at(index) ?? Number.NaN,
    reference: references.at(index) ?? Number.NaN,
  });
  const lead = ({ value, reference }: Crossing): number =>
    rule.way === "up" ? value - reference : reference - value;
  return lead(at(-2)) <= 0 && lead(at(-1)) > 0 ? at(-1) : null;
}

function linesOf(rule: IndicatorRule, close: Float64Array): [Float64Array, Float64Array] {
  switch (rule.indicator) {
    case "rsi":
      return [rsi(close, RSI_PERIOD), Float64Array.of(rule.threshold, rule.threshold)];
    case "sma":
      return [close, sma(close, rule.period)];
    case "ema":
      return [close, ema(close, rule.period)];
    case "macd": {
      const lines = macd(close, MACD_PERIODS);
      return [lines.macd, lines.signal];
    }
  }
}
