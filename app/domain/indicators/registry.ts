import type { Series } from "../candles/series";
import { adx, adxWarmUp } from "./adx";
import { atr } from "./atr";
import { bollinger } from "./bollinger";
import { ema } from "./ema";
import { macd, macdWarmUp } from "./macd";
import { mfi } from "./mfi";
import { obv } from "./obv";
import { rsi } from "./rsi";
import { sma } from "./sma";
import { stochastic, stochasticWarmUp } from "./stochastic";

export type ParameterRule = { default: number; min: number; max: number; integer: boolean };

export type Indicator<Parameter extends string = string, Output extends string = string> = {
  parameters: Record<Parameter, ParameterRule>;
  /** Two parameters of which the first must be the smaller. */
  ordered?: readonly [NoInfer<Parameter>, NoInfer<Parameter>];
  outputs: readonly Output[];
  /** `price` and `spread` are in the quote currency; only `price` is drawn over the candles. */
  unit: "price" | "spread" | "percent" | "volume";
  /** How many leading candles have no value. */
  warmUp(parameters: Record<Parameter, number>): number;
  compute(series: Series, parameters: Record<Parameter, number>): Record<Output, Float64Array>;
};

/** Checks that a definition's parameters and outputs agree with its functions. */
function define<Parameter extends string, Output extends string>(
  indicator: Indicator<Parameter, Output>,
): Indicator {
  return indicator;
}

function periodRule(fallback: number, min = 2): ParameterRule {
  return { default: fallback, min, max: 500, integer: true };
}

export const INDICATORS = {
  sma: define({
    parameters: { period: periodRule(20) },
    outputs: ["value"],
    unit: "price",
    warmUp: ({ period }) => period - 1,
    compute: ({ close }, { period }) => ({ value: sma(close, period) }),
  }),
  ema: define({
    parameters: { period: periodRule(20) },
    outputs: ["value"],
    unit: "price",
    warmUp: ({ period }) => period - 1,
    compute: ({ close }, { period }) => ({ value: ema(close, period) }),
  }),
  rsi: define({
    parameters: { period: periodRule(14) },
    outputs: ["value"],
    unit: "percent",
    warmUp: ({ period }) => period,
    compute: ({ close }, { period }) => ({ value: rsi(close, period) }),
  }),
  macd: define({
    parameters: { fast: periodRule(12), slow: periodRule(26), signal: periodRule(9) },
    ordered: ["fast", "slow"],
    outputs: ["macd", "signal", "histogram"],
    unit: "spread",
    warmUp: macdWarmUp,
    compute: ({ close }, periods) => macd(close, periods),
  }),
  bollinger: define({
    parameters: {
      period: periodRule(20),
      deviations: { default: 2, min: 0.1, max: 10, integer: false },
    },
    outputs: ["upper", "middle", "lower"],
    unit: "price",
    warmUp: ({ period }) => period - 1,
    compute: ({ close }, settings) => bollinger(close, settings),
  }),
  atr: define({
    parameters: { period: periodRule(14) },
    outputs: ["value"],
    unit: "spread",
    warmUp: ({ period }) => period,
    compute: (series, { period }) => ({ value: atr(series, period) }),
  }),
  adx: define({
    parameters: { period: periodRule(14) },
    outputs: ["value"],
    unit: "percent",
    warmUp: ({ period }) => adxWarmUp(period),
    compute: (series, { period }) => ({ value: adx(series, period) }),
  }),
  stochastic: define({
    parameters: { period: periodRule(14), smoothing: periodRule(3, 1), signal: periodRule(3, 1) },
    outputs: ["k", "d"],
    unit: "percent",
    warmUp: stochasticWarmUp,
    compute: stochastic,
  }),
  obv: define({
    parameters: {},
    outputs: ["value"],
    unit: "volume",
    warmUp: () => 0,
    compute: (series) => ({ value: obv(series) }),
  }),
  mfi: define({
    parameters: { period: periodRule(14) },
    outputs: ["value"],
    unit: "percent",
    warmUp: ({ period }) => period,
    compute: (series, { period }) => ({ value: mfi(series, period) }),
  }),
} as const;

export type IndicatorName = keyof typeof INDICATORS;

export function isIndicatorName(text: string): text is IndicatorName {
  return Object.hasOwn(INDICATORS, text);
}
