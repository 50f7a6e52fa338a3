import type { Series } from "../candles/series";
import { sliceByTime } from "../candles/slice";
import type { ParameterRule } from "../indicators/registry";
import type { PatternMemo } from "../strategies/pattern-line";
import { PRESETS } from "../strategies/presets/registry";
import type { Recipe } from "../strategies/recipe";
import { startTrader } from "../strategies/trader";
import { type KnobName, knobsOf, turnKnob } from "./knobs";
import { replay } from "./replay";
import { type BacktestSpec, heldOutFromMs, stakeOf } from "./spec";

const OFFSETS = [-2, -1, 0, 1, 2];
const STEP_SHARE = 0.15;

export type Axis = { name: KnobName; values: number[]; own: number };

/** `values` has one number for each axis. */
export type Variant = { values: number[]; recipe: Recipe };

/** An account's value when the held-out period begins, and at the end. */
export type Outcome = [atSplit: number, final: number];

/** The recipe with its first two numbers moved by up to 30 %, itself included. */
export function neighbourhood(recipe: Recipe): { axes: Axis[]; variants: Variant[] } {
  const knobs = knobsOf(recipe)
    .map((knob) => ({ knob, values: valuesAround(knob.rule) }))
    .filter(({ values }) => values.length > 1)
    .slice(0, 2);
  let variants: Variant[] = [{ values: [], recipe }];
  for (const { knob, values } of knobs) {
    variants = variants.flatMap((variant) =>
      values.map((value) => ({
        values: [...variant.values, value],
        recipe: turnKnob(variant.recipe, knob, value),
      })),
    );
  }
  return {
    axes: knobs.map(({ knob, values }) => ({ name: knob.name, values, own: knob.rule.default })),
    variants: variants.filter((variant) => isOrdered(variant.recipe)),
  };
}

export function playVariant(
  spec: BacktestSpec,
  recipe: Recipe,
  series: Series,
  patterns: PatternMemo,
): Outcome {
  const splitMs = heldOutFromMs(spec);
  const stake = stakeOf(spec);
  const known = sliceByTime(series, { toMs: spec.toMs });
  let [atSplit, final] = [stake, stake];
  for (const played of replay(recipe, known, startTrader(stake, spec.fromMs), patterns)) {
    atSplit = played.equity[played.openTimeMs.findLastIndex((ms) => ms < splitMs)] ?? atSplit;
    final = played.equity.at(-1) ?? final;
  }
  return [atSplit, final];
}

function valuesAround({ default: own, min, max, integer }: ParameterRule): number[] {
  const step = integer ? Math.max(1, Math.round(own * STEP_SHARE)) : Math.abs(own) * STEP_SHARE;
  const values = OFFSETS.map((offset) =>
    offset === 0 ? own : Number((own + offset * step).toPrecision(integer ? 15 : 3)),
  );
  return [...new Set(values)].filter((value) => value >= min && value <= max);
}

function isOrdered({ strategy }: Recipe): boolean {
  if (!("parameters" in strategy)) return true;
  const [smaller, larger] = PRESETS[strategy.id].ordered ?? [];
  if (!smaller || !larger) return true;
  return (strategy.parameters[smaller] as number) < (strategy.parameters[larger] as number);
}
