/**
 * The published strategies. Sealed signals name a version, so a version is never edited or
 * removed: add the next one and empty the old one's `timeframes`. The settings are the textbook
 * ones, not fitted to any history. A test holds the fingerprint of each version's rules.
 */
import { TIMEFRAMES, type Timeframe } from "../candles/timeframe";
import { defaultParameters, PRESETS, type PresetId } from "./presets/registry";
import type { Strategy } from "./rules";

export type StrategyId = PresetId;

type Exits = { stopAtr: number; targetAtr: number; expiryCandles: number };
const FOLLOW: Exits = { stopAtr: 3, targetAtr: 6, expiryCandles: 40 };
const SWING: Exits = { stopAtr: 2, targetAtr: 4, expiryCandles: 20 };
const REVERT: Exits = { stopAtr: 2, targetAtr: 2, expiryCandles: 10 };

/** On hourly candles, costs take too much of the small moves that most of these aim for. */
const SLOW = ["4h", "1d"] as const;

function firstVersion(
  id: StrategyId,
  timeframes: readonly Timeframe[],
  exits: Exits,
): Strategy<StrategyId> {
  const { long, short } = PRESETS[id].entries(defaultParameters(id));
  return {
    id,
    version: 1,
    timeframes,
    rules: {
      entries: [
        { side: "long", when: long },
        { side: "short", when: short },
      ],
      exits: [],
      stop: { kind: "atr", period: 14, times: exits.stopAtr },
      target: { kind: "atr", period: 14, times: exits.targetAtr },
      expiryCandles: exits.expiryCandles,
    },
  };
}

export const STRATEGIES = [
  firstVersion("sma-cross", SLOW, FOLLOW),
  firstVersion("channel-breakout", SLOW, FOLLOW),
  firstVersion("adx-trend", SLOW, FOLLOW),
  firstVersion("ema-pullback", SLOW, SWING),
  firstVersion("macd-resumption", SLOW, SWING),
  firstVersion("volume-breakout", TIMEFRAMES, SWING),
  firstVersion("squeeze-breakout", TIMEFRAMES, SWING),
  firstVersion("obv-lead", SLOW, SWING),
  firstVersion("rsi-reversal", SLOW, REVERT),
  firstVersion("short-rsi-dip", SLOW, REVERT),
  firstVersion("band-reversion", SLOW, REVERT),
  firstVersion("stochastic-pullback", SLOW, SWING),
  firstVersion("money-flow-reversal", SLOW, REVERT),
] as const;

export function findStrategy(id: StrategyId, version: number): Strategy<StrategyId> {
  const found = STRATEGIES.find((strategy) => strategy.id === id && strategy.version === version);
  if (!found) throw new RangeError(`No version ${version} of the strategy ${id}`);
  return found;
}
