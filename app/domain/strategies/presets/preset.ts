import type { ParameterRule } from "../../indicators/registry";
import type { Condition, Operand } from "../rules";
import { CLOSE, indicator, when } from "../vocabulary";

export type Entries = { long: Condition[]; short: Condition[] };

/** One of our strategies, with the numbers that a member may change. */
export type Preset<Parameter extends string = string> = {
  /** The defaults are the published values. The first two matter most. */
  parameters: Record<Parameter, ParameterRule>;
  /** Two parameters of which the first must be the smaller. */
  ordered?: readonly [NoInfer<Parameter>, NoInfer<Parameter>];
  entries(parameters: Record<Parameter, number>): Entries;
};

export function definePreset<Parameter extends string>(preset: Preset<Parameter>): Preset {
  return preset;
}

export function candles(fallback: number): ParameterRule {
  return { default: fallback, min: 2, max: 500, integer: true };
}

export function between(min: number, max: number, fallback: number): ParameterRule {
  return { default: fallback, min, max, integer: false };
}

/** Buys when `line` crosses above one level, and sells when it crosses below the other. */
export function crossing(line: Operand, buyAt: Operand | number, sellAt = buyAt): Entries {
  return {
    long: [when(line, "crosses-above", buyAt)],
    short: [when(line, "crosses-below", sellAt)],
  };
}

export function also(entries: Entries, long: Condition, short = long): Entries {
  return { long: [...entries.long, long], short: [...entries.short, short] };
}

/** Buys only above the average of `period` closes, and sells only below it. */
export function withTrend(period: number, entries: Entries): Entries {
  const average = indicator("sma", { period });
  return also(entries, when(CLOSE, "above", average), when(CLOSE, "below", average));
}
