import { expect, it } from "vitest";
import { describeRecipe } from "~/copy/describe-recipe";
import { RECIPES } from "~/copy/recipes";
import { PRESET_IDS } from "~/domain/strategies/presets/registry";
import { presetRecipe, publishedRecipe } from "~/domain/strategies/recipe";
import { readRecipeForm } from "~/services/strategies/read-recipe-form";
import { recipeSchema } from "~/services/strategies/recipe-schema";

const FORM = {
  strategy: "custom",
  side: "long",
  "entry-2-left": "rsi",
  "entry-2-left-value": "7",
  "entry-2-is": "crosses-above",
  "entry-2-right": "number",
  "entry-2-right-value": "27,5",
  "exit-pattern": "CDLENGULFING:bearish",
  sizing: "risk",
  size: "1",
  stop: "2,5",
  "stop-unit": "atr",
  fee: "0,07",
  slippage: "0",
};
const CROSS = {
  strategy: "sma-cross",
  sides: "long",
  "sma-cross-fast": "50",
  "sma-cross-slow": "20",
};

it.each(PRESET_IDS)("fills in %s, and takes back what it gave", (id) => {
  expect(recipeSchema.parse({ strategy: { id } })).toEqual(presetRecipe(id));
  expect(recipeSchema.parse(publishedRecipe(id))).toEqual(publishedRecipe(id));
});

it("reads a form of conditions and says it back in French", () => {
  const recipe = readRecipeForm(FORM);
  expect(recipe).toMatchObject({ feeRate: 0.0007, sizing: { kind: "risk", fraction: 0.01 } });
  expect(describeRecipe(recipe)).toEqual(
    expect.arrayContaining([
      { label: "Entrée", value: "Quand le RSI 7 passe au-dessus de 27,5" },
      { label: "Stop", value: "2,5 fois l'ATR 14" },
    ]),
  );
});

it.each([
  [{ "entry-2-left": "" }, "entry-1-left", RECIPES.noEntry],
  [{ "entry-2-left-value": "1" }, "entry-2-left-value", "entre 2 et 500"],
  [{ "entry-2-right-value": "" }, "entry-2-right-value", "Saisissez un nombre"],
  [{ "entry-2-right": "close" }, "entry-2-right", RECIPES.notComparable],
  [{ "entry-2-right": "mfi", "entry-2-right-value": "2,5" }, "entry-2-right-value", "entier"],
  [{ "exit-pattern": "CDLHAMMER:bearish" }, "exit-pattern", RECIPES.impossibleDirection],
  [{ stop: "" }, "stop", RECIPES.riskNeedsStop],
  [{ stop: "", sizing: "cash", "exit-pattern": "" }, "stop", RECIPES.noWayOut],
  [{ stop: "95", "stop-unit": "percent" }, "stop", "et 90"],
  [{ fee: "beaucoup" }, "fee", "Saisissez un nombre"],
  [{ strategy: "martingale" }, "strategy", RECIPES.unknownStrategy],
  [CROSS, "sma-cross-fast", RECIPES.notSmaller],
])("refuses %o under its field", (change, field, message) => {
  expect(() => readRecipeForm({ ...FORM, ...change })).toThrow(
    expect.objectContaining({ details: { fields: { [field]: expect.stringContaining(message) } } }),
  );
});
