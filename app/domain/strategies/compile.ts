import { SIDES } from "../engine/state";
import { PRESETS } from "./presets/registry";
import type { Clause, CustomStrategy, PresetStrategy, Recipe } from "./recipe";
import type { Condition, Rules } from "./rules";
import { operandOf } from "./terms";
import { when } from "./vocabulary";

type Setups = Pick<Rules, "entries" | "exits">;

/** Regular buying follows the calendar, and so has no rule at all. */
export function rulesOf({ strategy, stop, target, trailingStop, expiryCandles }: Recipe): Rules {
  if (strategy.id === "dca") {
    return { entries: [], exits: [], stop: null, target: null, expiryCandles: null };
  }
  const setups = strategy.id === "custom" ? customSetups(strategy) : presetSetups(strategy);
  return { ...setups, stop, target, expiryCandles, ...(trailingStop && { trailingStop }) };
}

export function conditionOf(clause: Clause): Condition {
  if ("pattern" in clause) return when({ kind: "pattern", ...clause }, "above", 0);
  const { left, is, right } = clause;
  return when(operandOf(left), is, typeof right === "number" ? right : operandOf(right));
}

function presetSetups({ id, parameters, sides, exitOnOpposite }: PresetStrategy): Setups {
  const entries = PRESETS[id].entries(parameters);
  const traded = SIDES.filter((side) => sides === side || sides === "both");
  return {
    entries: traded.map((side) => ({ side, when: entries[side] })),
    exits: exitOnOpposite
      ? traded.map((side) => ({ side, when: side === "long" ? entries.short : entries.long }))
      : [],
  };
}

function customSetups({ side, entry, exit }: CustomStrategy): Setups {
  return {
    entries: [{ side, when: entry.map(conditionOf) }],
    exits: exit.map((clause) => ({ side, when: [conditionOf(clause)] })),
  };
}
