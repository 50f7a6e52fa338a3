import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { formatRate } from "~/copy/format";
import { RECIPES } from "~/copy/recipes";
import { DEFAULT_SETTINGS, type Recipe } from "~/domain/strategies/recipe";
import { integerField, numberField } from "../fields";
import { strategySchema } from "./strategy-schema";

const DECIMAL = /^-?\d+(\.\d+)?$/;

/** A number, or its decimal text: `"0.001"`. */
export function decimalField(number: z.ZodNumber): z.ZodType<number, number | string> {
  const text = z.string().regex(DECIMAL, FIELDS.notANumber);
  return z.union([z.number(), text], FIELDS.notANumber).transform(Number).pipe(number);
}

function rate(min: number, max: number): z.ZodNumber {
  const outOfRange = RECIPES.rateOutOfRange(formatRate(min), formatRate(max));
  return z.number(FIELDS.notANumber).min(min, outOfRange).max(max, outOfRange);
}

function distance(maxFraction: number): z.ZodType<Recipe["stop"], Recipe["stop"] | undefined> {
  const percent = z.strictObject({
    kind: z.literal("percent"),
    fraction: rate(0.001, maxFraction),
  });
  const atr = z.strictObject({
    kind: z.literal("atr"),
    period: integerField(2, 100),
    times: numberField(0.1, 50),
  });
  return z
    .discriminatedUnion("kind", [percent, atr], FIELDS.unknownChoice)
    .nullable()
    .default(null);
}

const sizing = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({ kind: z.literal("cash"), fraction: rate(0.001, 1) }),
    z.strictObject({ kind: z.literal("amount"), amount: numberField(1, 1e9) }),
    z.strictObject({ kind: z.literal("risk"), fraction: rate(0.0001, 0.25) }),
  ],
  FIELDS.unknownChoice,
);

/** To spread into a larger object, which must then be refined with `checkRecipe`. */
export const recipeShape = {
  strategy: strategySchema,
  sizing: sizing.default(DEFAULT_SETTINGS.sizing),
  stop: distance(0.9),
  target: distance(10),
  trailingStop: distance(0.9),
  expiryCandles: integerField(1, 10_000).nullable().default(null),
  feeRate: decimalField(rate(0, 0.05)).default(DEFAULT_SETTINGS.feeRate),
  slippageRate: decimalField(rate(0, 0.05)).default(DEFAULT_SETTINGS.slippageRate),
};

export function checkRecipe(recipe: Recipe, issues: z.RefinementCtx): void {
  const { strategy, sizing, stop, target, trailingStop, expiryCandles } = recipe;
  if (strategy.id === "dca") return;
  const refuse = (message: string): void =>
    issues.addIssue({ code: "custom", message, path: ["stop"] });

  const hasExit = strategy.id === "custom" ? strategy.exit.length > 0 : strategy.exitOnOpposite;
  if (sizing.kind === "risk" && !stop && !trailingStop) refuse(RECIPES.riskNeedsStop);
  else if (!(hasExit || stop || target || trailingStop || expiryCandles)) refuse(RECIPES.noWayOut);
}

/** Only `strategy` is required. What it gives is a `Recipe`, and passes it again unchanged. */
export const recipeSchema = z.strictObject(recipeShape).superRefine(checkRecipe);
