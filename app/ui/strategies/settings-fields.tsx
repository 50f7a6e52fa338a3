import type { ReactElement } from "react";
import { SIZING_LABELS } from "~/copy/recipes";
import type { TradeSettings } from "~/domain/strategies/recipe";
import type { Distance } from "~/domain/strategies/rules";
import { SelectField } from "../forms/choice-fields";
import { optionsOf } from "../forms/options";
import { NumberField } from "./number-field";

const UNITS = optionsOf({ percent: "% du cours", atr: "fois l'ATR" });

function DistanceFields(props: {
  name: string;
  label: string;
  distance: Distance | null;
}): ReactElement {
  const { name, label, distance } = props;
  const value = distance?.kind === "atr" ? distance.times : distance && distance.fraction * 100;
  return (
    <div className="grid grid-cols-2 gap-3">
      <NumberField name={name} label={label} placeholder="Aucun" value={value} />
      <SelectField
        name={`${name}-unit`}
        label={
          <>
            Unité<span className="sr-only"> : {label}</span>
          </>
        }
        options={UNITS}
        defaultValue={distance?.kind}
      />
      {distance?.kind === "atr" && (
        <input type="hidden" name={`${name}-period`} value={distance.period} />
      )}
    </div>
  );
}

export function SettingsFields({ settings }: { settings: TradeSettings }): ReactElement {
  const { sizing } = settings;
  return (
    <div className="grid gap-4 border-line border-t pt-5 sm:grid-cols-2">
      <div className="contents group-has-[[value=dca]:checked]/recipe:hidden">
        <SelectField
          name="sizing"
          label="Taille d'une position"
          options={optionsOf(SIZING_LABELS)}
          defaultValue={sizing.kind}
        />
        <NumberField
          name="size"
          label="Pourcentage ou montant"
          value={sizing.kind === "amount" ? sizing.amount : sizing.fraction * 100}
        />
        <DistanceFields name="stop" label="Stop" distance={settings.stop} />
        <DistanceFields name="target" label="Objectif" distance={settings.target} />
        <DistanceFields name="trailing" label="Stop suiveur" distance={settings.trailingStop} />
        <NumberField
          name="expiry"
          label="Durée maximale, en bougies"
          placeholder="Aucune"
          value={settings.expiryCandles}
        />
      </div>
      <NumberField name="fee" label="Frais par ordre (%)" value={settings.feeRate * 100} />
      <NumberField
        name="slippage"
        label="Glissement par ordre (%)"
        hint="L'écart défavorable entre le prix visé et le prix obtenu."
        value={settings.slippageRate * 100}
      />
    </div>
  );
}
