import type { ParameterRule } from "../indicators/registry";
import { between, candles } from "../strategies/presets/preset";
import { PRESETS } from "../strategies/presets/registry";
import type { CustomStrategy, Recipe } from "../strategies/recipe";
import { type LineId, periodOf } from "../strategies/terms";

/** What a knob sets, for the page to name. */
export type KnobName =
  | { kind: "parameter"; name: string }
  | { kind: "period" | "level"; line: LineId }
  | { kind: "stop" | "target" | "trailingStop"; unit: "percent" | "atr" }
  | { kind: "expiryCandles" | "everyDays" | "amount" };

/** A number of a recipe: where it is, and the values that it may take. `default` is its own. */
export type Knob = { name: KnobName; path: (string | number)[]; rule: ParameterRule };

/** The strategy's own come first. */
export function knobsOf(recipe: Recipe): Knob[] {
  const { strategy } = recipe;
  if (strategy.id === "dca") {
    return [
      {
        name: { kind: "everyDays" },
        path: ["strategy", "everyDays"],
        rule: count(strategy.everyDays),
      },
      { name: { kind: "amount" }, path: ["strategy", "amount"], rule: free(strategy.amount) },
    ];
  }
  if (strategy.id === "custom") return [...clauseKnobs(strategy), ...exitKnobs(recipe)];
  const own = Object.entries(PRESETS[strategy.id].parameters).map(
    ([name, rule]): Knob => ({
      name: { kind: "parameter", name },
      path: ["strategy", "parameters", name],
      rule: { ...rule, default: strategy.parameters[name] ?? rule.default },
    }),
  );
  return [...own, ...exitKnobs(recipe)];
}

export function turnKnob(recipe: Recipe, { path }: Knob, value: number): Recipe {
  const turned = structuredClone(recipe);
  const holder = path
    .slice(0, -1)
    .reduce<object>((parent, key) => Reflect.get(parent, key), turned);
  Reflect.set(holder, path.at(-1) as string, value);
  return turned;
}

function clauseKnobs(strategy: CustomStrategy): Knob[] {
  const knobs: Knob[] = [];
  for (const list of ["entry", "exit"] as const) {
    for (const [position, clause] of strategy[list].entries()) {
      if ("pattern" in clause) continue;
      for (const side of ["left", "right"] as const) {
        const [term, path] = [clause[side], ["strategy", list, position, side]];
        if (typeof term === "number") {
          knobs.push({ name: { kind: "level", line: clause.left.line }, path, rule: free(term) });
          continue;
        }
        const period = periodOf(term);
        const name = { kind: "period", line: term.line } as const;
        if (period) knobs.push({ name, path: [...path, "period"], rule: candles(period) });
      }
    }
  }
  return knobs;
}

function exitKnobs(recipe: Recipe): Knob[] {
  const knobs = (["stop", "trailingStop", "target"] as const).flatMap((kind): Knob | [] => {
    const distance = recipe[kind];
    if (distance === null) return [];
    const name = { kind, unit: distance.kind };
    if (distance.kind === "atr") return { name, path: [kind, "times"], rule: free(distance.times) };
    const most = kind === "target" ? Infinity : 0.9;
    return { name, path: [kind, "fraction"], rule: between(0, most, distance.fraction) };
  });
  if (recipe.expiryCandles === null) return knobs;
  const rule = count(recipe.expiryCandles);
  return [...knobs, { name: { kind: "expiryCandles" }, path: ["expiryCandles"], rule }];
}

function free(value: number): ParameterRule {
  return between(-Infinity, Infinity, value);
}

function count(value: number): ParameterRule {
  return { default: value, min: 1, max: Infinity, integer: true };
}
