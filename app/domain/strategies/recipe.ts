import type { Costs, Side, Sizing } from "../engine/state";
import type { ParameterValues } from "../indicators/parameters";
import type { Direction, PatternName } from "../patterns/catalogue";
import { findStrategy } from "./catalogue";
import { defaultParameters, type PresetId } from "./presets/registry";
import type { Comparison, Distance } from "./rules";
import type { Term } from "./terms";

export const TRADED_SIDES = ["long", "short", "both"] as const;

/** In each of the two lists of a member's own conditions. */
export const MAX_CLAUSES = { comparisons: 4, patterns: 1 };

export type Clause =
  | { left: Term; is: Comparison; right: Term | number }
  | { pattern: PatternName; direction: Direction };

export type PresetStrategy = {
  id: PresetId;
  parameters: ParameterValues;
  sides: (typeof TRADED_SIDES)[number];
  /** The entry signal of the other side closes a position. */
  exitOnOpposite: boolean;
};

/** Enters when every clause of `entry` holds, and exits when any of `exit` does. */
export type CustomStrategy = { id: "custom"; side: Side; entry: Clause[]; exit: Clause[] };

/** Buys for `amount` at regular times until the cash is spent, and never sells. */
export type RegularBuying = { id: "dca"; amount: number; everyDays: number };

/** Regular buying uses the costs alone. */
export type TradeSettings = Costs & {
  sizing: Sizing;
  stop: Distance | null;
  target: Distance | null;
  /** Follows the closes, and never moves back. */
  trailingStop: Distance | null;
  expiryCandles: number | null;
};

/** Plain JSON: what a backtest or a bot trades. */
export type Recipe = TradeSettings & { strategy: PresetStrategy | CustomStrategy | RegularBuying };

export const DEFAULT_SETTINGS: TradeSettings = {
  sizing: { kind: "cash", fraction: 1 },
  stop: null,
  target: null,
  trailingStop: null,
  expiryCandles: null,
  feeRate: 0.001,
  slippageRate: 0.0005,
};

/** Long only, from one signal to the opposite one. */
export function presetRecipe(id: PresetId, changes: ParameterValues = {}): Recipe {
  const parameters = { ...defaultParameters(id), ...changes };
  return { ...DEFAULT_SETTINGS, strategy: { id, parameters, sides: "long", exitOnOpposite: true } };
}

/** With the sides, stop, target and expiry of the strategy's signals. */
export function publishedRecipe(id: PresetId): Recipe {
  const { stop, target, expiryCandles } = findStrategy(id, 1).rules;
  return {
    ...DEFAULT_SETTINGS,
    strategy: { id, parameters: defaultParameters(id), sides: "both", exitOnOpposite: false },
    stop,
    target,
    expiryCandles,
  };
}
