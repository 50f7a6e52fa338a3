import { CLOSE, indicator, when } from "../vocabulary";
import { also, between, candles, crossing, definePreset, withTrend } from "./preset";

/** They bet that an excess is undone. A short's level mirrors the long's: 70 for 30. */
export const REVERTING = {
  "rsi-reversal": definePreset({
    parameters: { period: candles(14), level: between(1, 50, 30) },
    entries: ({ period, level }) => crossing(indicator("rsi", { period }), level, 100 - level),
  }),
  "short-rsi-dip": definePreset({
    parameters: { period: candles(2), level: between(1, 50, 5), trend: candles(200) },
    entries({ period, level, trend }) {
      const rsi = indicator("rsi", { period });
      return withTrend(trend, {
        long: [when(rsi, "crosses-below", level)],
        short: [when(rsi, "crosses-above", 100 - level)],
      });
    },
  }),
  "band-reversion": definePreset({
    parameters: {
      period: candles(20),
      deviations: between(0.5, 5, 2),
      strength: between(5, 60, 20),
    },
    entries({ period, deviations, strength }) {
      const upper = indicator("bollinger", { period, deviations }, "upper");
      const lower = indicator("bollinger", { period, deviations }, "lower");
      const isRanging = when(indicator("adx", { period: 14 }), "below", strength);
      return also(crossing(CLOSE, lower, upper), isRanging);
    },
  }),
  "stochastic-pullback": definePreset({
    parameters: { period: candles(14), level: between(1, 50, 20), trend: candles(200) },
    entries({ period, level, trend }) {
      const k = indicator("stochastic", { period, smoothing: 3, signal: 3 }, "k");
      const d = indicator("stochastic", { period, smoothing: 3, signal: 3 }, "d");
      const turned = also(crossing(k, d), when(d, "below", level), when(d, "above", 100 - level));
      return withTrend(trend, turned);
    },
  }),
  "money-flow-reversal": definePreset({
    parameters: { period: candles(14), level: between(1, 50, 20) },
    entries: ({ period, level }) => crossing(indicator("mfi", { period }), level, 100 - level),
  }),
};
