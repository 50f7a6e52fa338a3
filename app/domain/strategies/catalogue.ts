/**
 * The published strategies. Sealed signals name a version, so a version is never edited or
 * removed: add the next one and empty the old one's `timeframes`. The settings are the textbook
 * ones, not fitted to any history.
 */
import { TIMEFRAMES } from "../candles/timeframe";
import type { Condition, SignalRules, Strategy } from "./rules";
import { CLOSE, HIGH, indicator, LOW, past, times, VOLUME, when } from "./vocabulary";

const SMA_20 = indicator("sma", { period: 20 });
const SMA_50 = indicator("sma", { period: 50 });
const SMA_200 = indicator("sma", { period: 200 });
const EMA_20 = indicator("ema", { period: 20 });
const EMA_50 = indicator("ema", { period: 50 });
const RSI_2 = indicator("rsi", { period: 2 });
const RSI = indicator("rsi", { period: 14 });
const ADX = indicator("adx", { period: 14 });
const ATR = indicator("atr", { period: 14 });
const MFI = indicator("mfi", { period: 14 });
const OBV = indicator("obv", {});
const MACD = indicator("macd", { fast: 12, slow: 26, signal: 9 }, "macd");
const MACD_SIGNAL = indicator("macd", { fast: 12, slow: 26, signal: 9 }, "signal");
const UPPER_BAND = indicator("bollinger", { period: 20, deviations: 2 }, "upper");
const LOWER_BAND = indicator("bollinger", { period: 20, deviations: 2 }, "lower");
const STOCHASTIC_K = indicator("stochastic", { period: 14, smoothing: 3, signal: 3 }, "k");
const STOCHASTIC_D = indicator("stochastic", { period: 14, smoothing: 3, signal: 3 }, "d");

const UPTREND = when(CLOSE, "above", SMA_200);
const DOWNTREND = when(CLOSE, "below", SMA_200);
const RANGING = when(ADX, "below", 20);
const TRENDING = when(ADX, "above", 25);
const TREND_STARTS = when(ADX, "crosses-above", 25);
const QUIET = when(ATR, "below", times(0.85, past("average", ATR, 100)));
const HEAVY_VOLUME = when(VOLUME, "above", times(2.5, past("average", VOLUME, 20)));

type Exits = { stopAtr: number; targetAtr: number; expiryCandles: number };
const FOLLOW: Exits = { stopAtr: 3, targetAtr: 6, expiryCandles: 40 };
const SWING: Exits = { stopAtr: 2, targetAtr: 4, expiryCandles: 20 };
const REVERT: Exits = { stopAtr: 2, targetAtr: 2, expiryCandles: 10 };

/** On hourly candles, costs take too much of the small moves that most of these aim for. */
const SLOW = ["4h", "1d"] as const;

function rules(exits: Exits, entries: { long: Condition[]; short: Condition[] }): SignalRules {
  return {
    entries: [
      { side: "long", when: entries.long },
      { side: "short", when: entries.short },
    ],
    exits: [],
    stop: { kind: "atr", period: 14, times: exits.stopAtr },
    target: { kind: "atr", period: 14, times: exits.targetAtr },
    expiryCandles: exits.expiryCandles,
  };
}

export const STRATEGIES = [
  {
    id: "sma-cross",
    version: 1,
    timeframes: SLOW,
    rules: rules(FOLLOW, {
      long: [when(SMA_20, "crosses-above", SMA_50)],
      short: [when(SMA_20, "crosses-below", SMA_50)],
    }),
  },
  {
    id: "channel-breakout",
    version: 1,
    timeframes: SLOW,
    rules: rules(FOLLOW, {
      long: [when(CLOSE, "crosses-above", past("highest", HIGH, 55))],
      short: [when(CLOSE, "crosses-below", past("lowest", LOW, 55))],
    }),
  },
  {
    id: "adx-trend",
    version: 1,
    timeframes: SLOW,
    rules: rules(FOLLOW, {
      long: [TREND_STARTS, when(EMA_20, "above", EMA_50), when(CLOSE, "above", EMA_20)],
      short: [TREND_STARTS, when(EMA_20, "below", EMA_50), when(CLOSE, "below", EMA_20)],
    }),
  },
  {
    id: "ema-pullback",
    version: 1,
    timeframes: SLOW,
    rules: rules(SWING, {
      long: [when(CLOSE, "crosses-above", EMA_20), when(EMA_20, "above", EMA_50), TRENDING],
      short: [when(CLOSE, "crosses-below", EMA_20), when(EMA_20, "below", EMA_50), TRENDING],
    }),
  },
  {
    id: "macd-resumption",
    version: 1,
    timeframes: SLOW,
    rules: rules(SWING, {
      long: [when(MACD, "crosses-above", MACD_SIGNAL), when(MACD, "below", 0), UPTREND],
      short: [when(MACD, "crosses-below", MACD_SIGNAL), when(MACD, "above", 0), DOWNTREND],
    }),
  },
  {
    id: "volume-breakout",
    version: 1,
    timeframes: TIMEFRAMES,
    rules: rules(SWING, {
      long: [when(CLOSE, "crosses-above", past("highest", HIGH, 20)), HEAVY_VOLUME, UPTREND],
      short: [when(CLOSE, "crosses-below", past("lowest", LOW, 20)), HEAVY_VOLUME, DOWNTREND],
    }),
  },
  {
    id: "squeeze-breakout",
    version: 1,
    timeframes: TIMEFRAMES,
    rules: rules(SWING, {
      long: [when(CLOSE, "crosses-above", UPPER_BAND), QUIET, UPTREND],
      short: [when(CLOSE, "crosses-below", LOWER_BAND), QUIET, DOWNTREND],
    }),
  },
  {
    id: "obv-lead",
    version: 1,
    timeframes: SLOW,
    rules: rules(SWING, {
      long: [
        when(OBV, "crosses-above", past("highest", OBV, 50)),
        when(CLOSE, "below", past("highest", CLOSE, 20)),
      ],
      short: [
        when(OBV, "crosses-below", past("lowest", OBV, 50)),
        when(CLOSE, "above", past("lowest", CLOSE, 20)),
      ],
    }),
  },
  {
    id: "rsi-reversal",
    version: 1,
    timeframes: SLOW,
    rules: rules(REVERT, {
      long: [when(RSI, "crosses-above", 30)],
      short: [when(RSI, "crosses-below", 70)],
    }),
  },
  {
    id: "short-rsi-dip",
    version: 1,
    timeframes: SLOW,
    rules: rules(REVERT, {
      long: [when(RSI_2, "crosses-below", 5), UPTREND],
      short: [when(RSI_2, "crosses-above", 95), DOWNTREND],
    }),
  },
  {
    id: "band-reversion",
    version: 1,
    timeframes: SLOW,
    rules: rules(REVERT, {
      long: [when(CLOSE, "crosses-above", LOWER_BAND), RANGING],
      short: [when(CLOSE, "crosses-below", UPPER_BAND), RANGING],
    }),
  },
  {
    id: "stochastic-pullback",
    version: 1,
    timeframes: SLOW,
    rules: rules(SWING, {
      long: [
        when(STOCHASTIC_K, "crosses-above", STOCHASTIC_D),
        when(STOCHASTIC_D, "below", 20),
        UPTREND,
      ],
      short: [
        when(STOCHASTIC_K, "crosses-below", STOCHASTIC_D),
        when(STOCHASTIC_D, "above", 80),
        DOWNTREND,
      ],
    }),
  },
  {
    id: "money-flow-reversal",
    version: 1,
    timeframes: SLOW,
    rules: rules(REVERT, {
      long: [when(MFI, "crosses-above", 20)],
      short: [when(MFI, "crosses-below", 80)],
    }),
  },
] as const satisfies readonly Strategy[];

export type StrategyId = (typeof STRATEGIES)[number]["id"];

export function findStrategy(id: StrategyId, version: number): Strategy<StrategyId> {
  const found = STRATEGIES.find((strategy) => strategy.id === id && strategy.version === version);
  if (!found) throw new RangeError(`No version ${version} of the strategy ${id}`);
  return found;
}
