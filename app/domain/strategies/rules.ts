import type { Timeframe } from "../candles/timeframe";
import type { Side } from "../engine/state";
import type { ParameterValues } from "../indicators/parameters";
import type { IndicatorName } from "../indicators/registry";
import type { Direction, PatternName } from "../patterns/catalogue";

/** One number a candle. */
export type Operand =
  | { kind: "candle"; field: "open" | "high" | "low" | "close" | "volume" }
  | { kind: "constant"; value: number }
  | { kind: "indicator"; name: IndicatorName; parameters: ParameterValues; output: string }
  /** Over the `period` candles before this one. */
  | { kind: "highest" | "lowest" | "average"; of: Operand; period: number }
  | { kind: "multiple"; of: Operand; times: number }
  /** 1 on a candle that confirms the pattern, and 0 elsewhere. */
  | { kind: "pattern"; pattern: PatternName; direction: Direction };

export const COMPARISONS = ["above", "below", "crosses-above", "crosses-below"] as const;
export type Comparison = (typeof COMPARISONS)[number];
export type Condition = { left: Operand; is: Comparison; right: Operand };

/** Triggers on a candle where all its conditions hold. */
export type Setup = { side: Side; when: Condition[] };

/** From the close of the candle that triggers. */
export type Distance =
  { kind: "atr"; period: number; times: number } | { kind: "percent"; fraction: number };

/** Plain JSON: everything the engine needs to trade. */
export type Rules = {
  /** The first that triggers wins. */
  entries: Setup[];
  /** Each closes a position of its side at the next open. */
  exits: Setup[];
  stop: Distance | null;
  target: Distance | null;
  trailingStop?: Distance;
  expiryCandles: number | null;
};

/** A signal ends at its stop, its target or its expiry, and in no other way. */
export type SignalRules = Rules & {
  exits: [];
  stop: Distance;
  target: Distance;
  expiryCandles: number;
};

export type Strategy<Id extends string = string> = {
  id: Id;
  version: number;
  /** Where it issues signals. Empty once another version has replaced it. */
  timeframes: readonly Timeframe[];
  rules: SignalRules;
};
