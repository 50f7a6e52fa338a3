import { conditionOf } from "~/domain/strategies/compile";
import type { Clause, Recipe } from "~/domain/strategies/recipe";
import type { Distance } from "~/domain/strategies/rules";
import { formatNumber, formatRate, plural } from "./format";
import { PARAMETER_LABELS, RECIPES, TRADED_SIDE_LABELS } from "./recipes";
import { writeCondition } from "./signal-reasons";
import { STRATEGY_TEXTS } from "./strategies";

export type RecipeLine = { label: string; value: string };

/** « Croisement de moyennes 20 / 50 ». */
export function nameRecipe({ strategy }: Recipe): string {
  if (strategy.id === "custom" || strategy.id === "dca") return RECIPES[strategy.id];
  const figures = Object.values(strategy.parameters).map((value) => formatNumber(value));
  return `${STRATEGY_TEXTS[strategy.id].name} ${figures.join(" / ")}`;
}

/** Everything that the recipe sets, in words. */
export function describeRecipe(recipe: Recipe): RecipeLine[] {
  const lines = {
    ...describeStrategy(recipe),
    ...(recipe.strategy.id !== "dca" && describeSettings(recipe)),
    Frais: formatRate(recipe.feeRate),
    Glissement: formatRate(recipe.slippageRate),
  };
  return Object.entries(lines).flatMap(([label, value]) => (value ? { label, value } : []));
}

function describeStrategy({ strategy }: Recipe): Record<string, string> {
  if (strategy.id === "dca") {
    const { amount, everyDays } = strategy;
    const pace = everyDays === 1 ? "chaque jour" : `tous les ${plural(everyDays, "jour")}`;
    return { Stratégie: RECIPES.dca, Achat: `${formatNumber(amount)} ${pace}` };
  }
  if (strategy.id === "custom") {
    return {
      Stratégie: RECIPES.custom,
      Sens: TRADED_SIDE_LABELS[strategy.side],
      Entrée: listClauses(strategy.entry, " et "),
      Sortie: listClauses(strategy.exit, " ou "),
    };
  }
  const parameters = Object.entries(strategy.parameters);
  return {
    Stratégie: STRATEGY_TEXTS[strategy.id].name,
    ...Object.fromEntries(
      parameters.map(([name, value]) => [PARAMETER_LABELS[name], formatNumber(value)]),
    ),
    Sens: TRADED_SIDE_LABELS[strategy.sides],
    Sortie: strategy.exitOnOpposite ? "Sur le signal inverse" : "",
  };
}

function describeSettings(recipe: Recipe): Record<string, string> {
  const { sizing, expiryCandles } = recipe;
  return {
    Taille:
      sizing.kind === "amount"
        ? `${formatNumber(sizing.amount)} par position`
        : `${formatRate(sizing.fraction)} des liquidités${sizing.kind === "risk" ? " perdus au stop" : ""}`,
    Stop: describeDistance(recipe.stop),
    Objectif: describeDistance(recipe.target),
    "Stop suiveur": describeDistance(recipe.trailingStop),
    "Durée maximale": expiryCandles === null ? "" : plural(expiryCandles, "bougie"),
  };
}

function listClauses(clauses: Clause[], joint: string): string {
  const text = clauses.map((clause) => writeCondition(conditionOf(clause))).join(joint);
  return text && `Quand ${text}`;
}

function describeDistance(distance: Distance | null): string {
  if (distance === null) return "";
  if (distance.kind === "percent") return formatRate(distance.fraction);
  return `${formatNumber(distance.times)} fois l'ATR ${distance.period}`;
}
