import type { ReactElement } from "react";
import { RECIPES, TRADED_SIDE_LABELS } from "~/copy/recipes";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { PRESET_IDS } from "~/domain/strategies/presets/registry";
import type { CustomStrategy, Recipe, RegularBuying } from "~/domain/strategies/recipe";
import { SelectField } from "../forms/choice-fields";
import { optionsOf } from "../forms/options";
import { ClauseFields } from "./clause-fields";
import { NumberField } from "./number-field";
import { PresetFields } from "./preset-fields";
import { SettingsFields } from "./settings-fields";

const STRATEGIES = [
  ...PRESET_IDS.map((id) => ({ value: id, label: STRATEGY_TEXTS[id].name })),
  ...optionsOf({ custom: RECIPES.custom, dca: RECIPES.dca }),
];

const SAMPLE_CONDITIONS: CustomStrategy = {
  id: "custom",
  side: "long",
  entry: [{ left: { line: "rsi" }, is: "crosses-above", right: 30 }],
  exit: [{ left: { line: "rsi" }, is: "above", right: 70 }],
};
const SAMPLE_BUYING: RegularBuying = { id: "dca", amount: 100, everyDays: 7 };

function CustomFields({ side, entry, exit }: CustomStrategy): ReactElement {
  const { long, short } = TRADED_SIDE_LABELS;
  return (
    <div className="hidden space-y-5 group-has-[[value=custom]:checked]/recipe:block">
      <SelectField
        name="side"
        label="Sens"
        options={optionsOf({ long, short })}
        defaultValue={side}
      />
      <ClauseFields list="entry" legend="Entrer quand tout ceci est vrai" clauses={entry} />
      <ClauseFields list="exit" legend="Sortir dès qu'une condition est vraie" clauses={exit} />
    </div>
  );
}

function BuyingFields({ amount, everyDays }: RegularBuying): ReactElement {
  return (
    <div className="hidden gap-4 group-has-[[value=dca]:checked]/recipe:grid sm:grid-cols-2">
      <p className="col-span-full text-muted text-sm">
        Achète le même montant à intervalles réguliers, jusqu'à épuiser le capital, et ne vend
        jamais.
      </p>
      <NumberField name="dca-amount" label="Montant par achat et par marché" value={amount} />
      <NumberField name="dca-days" label="Jours entre deux achats" value={everyDays} />
    </div>
  );
}

/**
 * Goes in a `Form`, whose action reads it with `readRecipeForm`. CSS shows the fields of the chosen
 * strategy, so it needs no JavaScript.
 */
export function RecipeFields({ recipe }: { recipe: Recipe }): ReactElement {
  const { strategy } = recipe;
  return (
    <div className="group/recipe flex flex-col gap-5">
      <SelectField
        name="strategy"
        label="Stratégie"
        options={STRATEGIES}
        defaultValue={strategy.id}
      />
      <PresetFields chosen={"parameters" in strategy ? strategy : undefined} />
      <CustomFields {...(strategy.id === "custom" ? strategy : SAMPLE_CONDITIONS)} />
      <BuyingFields {...(strategy.id === "dca" ? strategy : SAMPLE_BUYING)} />
      <SettingsFields settings={recipe} />
    </div>
  );
}
