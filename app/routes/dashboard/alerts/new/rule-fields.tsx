import type { ReactElement } from "react";
import { MOVE_NAMES, WINDOW_NAMES } from "~/copy/alerts/rules";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import { SIDE_LABELS } from "~/copy/signals";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { AlertKind } from "~/domain/alerts/rule";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { type Option, optionsOf } from "~/ui/forms/options";

const WAYS = optionsOf({ up: "À la hausse", down: "À la baisse" });
const TIMEFRAMES = optionsOf(TIMEFRAME_NAMES);
const NUMERIC = { inputMode: "decimal", autoComplete: "off" } as const;

const INDICATORS = optionsOf({
  rsi: "Le RSI 14 franchit un seuil",
  sma: "La clôture croise sa moyenne simple",
  ema: "La clôture croise sa moyenne exponentielle",
  macd: "Le MACD croise sa ligne de signal",
});

function namesOf(texts: Readonly<Record<string, { name: string }>>): Option[] {
  return Object.entries(texts).map(([value, { name }]) => ({ value, label: name }));
}

function PriceFields(): ReactElement {
  return (
    <>
      <SelectField name="way" label="Franchissement" options={WAYS} />
      <Field name="level" label="Seuil" hint="Dans la devise de cotation." required {...NUMERIC} />
    </>
  );
}

function MoveFields(): ReactElement {
  return (
    <div className="grid gap-4 sm:col-span-2 sm:grid-cols-3">
      <SelectField name="way" label="Sens" options={optionsOf(MOVE_NAMES)} />
      <Field name="percent" label="D'au moins (%)" defaultValue="5" required {...NUMERIC} />
      <SelectField name="window" label="En" options={optionsOf(WINDOW_NAMES)} defaultValue="24h" />
    </div>
  );
}

/** CSS shows the setting of the chosen indicator, so this needs no JavaScript. */
function IndicatorFields(): ReactElement {
  return (
    <>
      <SelectField name="indicator" label="Indicateur" options={INDICATORS} />
      <SelectField name="way" label="Franchissement" options={WAYS} />
      <SelectField name="timeframe" label="Unité de temps" options={TIMEFRAMES} />
      <div className="hidden group-has-[[value=rsi]:checked]:block">
        <Field name="threshold" label="Seuil du RSI" defaultValue="70" {...NUMERIC} />
      </div>
      <div className="hidden group-has-[[value=ema]:checked]:block group-has-[[value=sma]:checked]:block">
        <Field name="period" label="Période, en bougies" defaultValue="50" {...NUMERIC} />
      </div>
    </>
  );
}

function PatternFields(): ReactElement {
  const patterns = [{ value: "chart", label: "Toute figure chartiste" }, ...namesOf(PATTERN_TEXTS)];
  const directions = { any: "Tous les sens", bullish: "À la hausse", bearish: "À la baisse" };
  return (
    <>
      <SelectField name="pattern" label="Figure" options={patterns} className="sm:col-span-2" />
      <SelectField name="direction" label="Sens" options={optionsOf(directions)} />
      <SelectField name="timeframe" label="Unité de temps" options={TIMEFRAMES} />
    </>
  );
}

function SignalFields(): ReactElement {
  const any = { value: "any", label: "Toutes" };
  const sides = optionsOf({ any: "Achat ou vente", ...SIDE_LABELS });
  return (
    <div className="grid gap-4 sm:col-span-2 sm:grid-cols-3">
      <SelectField name="strategy" label="Stratégie" options={[any, ...namesOf(STRATEGY_TEXTS)]} />
      <SelectField name="side" label="Sens" options={sides} />
      <SelectField name="timeframe" label="Unité de temps" options={[any, ...TIMEFRAMES]} />
    </div>
  );
}

function NewsFields(): ReactElement {
  const impacts = optionsOf({ high: "Fort", medium: "Moyen", low: "Faible (tout article)" });
  return <SelectField name="min_impact" label="Impact minimal" options={impacts} />;
}

export const RULE_FIELDS: Readonly<Record<AlertKind, () => ReactElement>> = {
  price: PriceFields,
  move: MoveFields,
  indicator: IndicatorFields,
  pattern: PatternFields,
  signal: SignalFields,
  news: NewsFields,
};
