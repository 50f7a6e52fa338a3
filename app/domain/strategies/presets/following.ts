import { CLOSE, HIGH, indicator, LOW, past, times, VOLUME, when } from "../vocabulary";
import { also, between, candles, crossing, definePreset, type Entries, withTrend } from "./preset";

const ADX = indicator("adx", { period: 14 });
const ATR = indicator("atr", { period: 14 });
const OBV = indicator("obv", {});

function breakout(period: number): Entries {
  return crossing(CLOSE, past("highest", HIGH, period), past("lowest", LOW, period));
}

/** They bet that a move goes on. */
export const FOLLOWING = {
  "sma-cross": definePreset({
    parameters: { fast: candles(20), slow: candles(50) },
    ordered: ["fast", "slow"],
    entries: ({ fast, slow }) =>
      crossing(indicator("sma", { period: fast }), indicator("sma", { period: slow })),
  }),
  "channel-breakout": definePreset({
    parameters: { period: candles(55) },
    entries: ({ period }) => breakout(period),
  }),
  "adx-trend": definePreset({
    parameters: { strength: between(5, 60, 25), fast: candles(20), slow: candles(50) },
    ordered: ["fast", "slow"],
    entries({ strength, ...periods }) {
      const fast = indicator("ema", { period: periods.fast });
      const slow = indicator("ema", { period: periods.slow });
      const starts = when(ADX, "crosses-above", strength);
      return {
        long: [starts, when(fast, "above", slow), when(CLOSE, "above", fast)],
        short: [starts, when(fast, "below", slow), when(CLOSE, "below", fast)],
      };
    },
  }),
  "ema-pullback": definePreset({
    parameters: { fast: candles(20), slow: candles(50), strength: between(5, 60, 25) },
    ordered: ["fast", "slow"],
    entries({ strength, ...periods }) {
      const fast = indicator("ema", { period: periods.fast });
      const slow = indicator("ema", { period: periods.slow });
      const regained = crossing(CLOSE, fast);
      const aligned = also(regained, when(fast, "above", slow), when(fast, "below", slow));
      return also(aligned, when(ADX, "above", strength));
    },
  }),
  "macd-resumption": definePreset({
    parameters: { fast: candles(12), slow: candles(26), signal: candles(9), trend: candles(200) },
    ordered: ["fast", "slow"],
    entries({ fast, slow, signal, trend }) {
      const macd = indicator("macd", { fast, slow, signal }, "macd");
      const crossed = crossing(macd, indicator("macd", { fast, slow, signal }, "signal"));
      return withTrend(trend, also(crossed, when(macd, "below", 0), when(macd, "above", 0)));
    },
  }),
  "volume-breakout": definePreset({
    parameters: { period: candles(20), volume: between(0.5, 20, 2.5), trend: candles(200) },
    entries({ period, volume, trend }) {
      const isHeavy = when(VOLUME, "above", times(volume, past("average", VOLUME, period)));
      return withTrend(trend, also(breakout(period), isHeavy));
    },
  }),
  "squeeze-breakout": definePreset({
    parameters: {
      period: candles(20),
      deviations: between(0.5, 5, 2),
      calm: between(0.1, 2, 0.85),
      trend: candles(200),
    },
    entries({ period, deviations, calm, trend }) {
      const upper = indicator("bollinger", { period, deviations }, "upper");
      const lower = indicator("bollinger", { period, deviations }, "lower");
      const isCalm = when(ATR, "below", times(calm, past("average", ATR, 100)));
      return withTrend(trend, also(crossing(CLOSE, upper, lower), isCalm));
    },
  }),
  "obv-lead": definePreset({
    parameters: { period: candles(50), range: candles(20) },
    entries: ({ period, range }) =>
      also(
        crossing(OBV, past("highest", OBV, period), past("lowest", OBV, period)),
        when(CLOSE, "below", past("highest", CLOSE, range)),
        when(CLOSE, "above", past("lowest", CLOSE, range)),
      ),
  }),
};
