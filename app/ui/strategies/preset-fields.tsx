import type { ReactElement } from "react";
import { PARAMETER_LABELS, TRADED_SIDE_LABELS } from "~/copy/recipes";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { PRESET_IDS, PRESETS, type PresetId } from "~/domain/strategies/presets/registry";
import type { PresetStrategy } from "~/domain/strategies/recipe";
import { CheckboxField, SelectField } from "../forms/choice-fields";
import { optionsOf } from "../forms/options";
import { NumberField } from "./number-field";

/** Written out, because Tailwind reads class names from the source. */
const SHOWN_WHEN_CHOSEN: Readonly<Record<PresetId, string>> = {
  "sma-cross": "group-has-[[value=sma-cross]:checked]/recipe:grid",
  "channel-breakout": "group-has-[[value=channel-breakout]:checked]/recipe:grid",
  "adx-trend": "group-has-[[value=adx-trend]:checked]/recipe:grid",
  "ema-pullback": "group-has-[[value=ema-pullback]:checked]/recipe:grid",
  "macd-resumption": "group-has-[[value=macd-resumption]:checked]/recipe:grid",
  "volume-breakout": "group-has-[[value=volume-breakout]:checked]/recipe:grid",
  "squeeze-breakout": "group-has-[[value=squeeze-breakout]:checked]/recipe:grid",
  "obv-lead": "group-has-[[value=obv-lead]:checked]/recipe:grid",
  "rsi-reversal": "group-has-[[value=rsi-reversal]:checked]/recipe:grid",
  "short-rsi-dip": "group-has-[[value=short-rsi-dip]:checked]/recipe:grid",
  "band-reversion": "group-has-[[value=band-reversion]:checked]/recipe:grid",
  "stochastic-pullback": "group-has-[[value=stochastic-pullback]:checked]/recipe:grid",
  "money-flow-reversal": "group-has-[[value=money-flow-reversal]:checked]/recipe:grid",
};

export function PresetFields({ chosen }: { chosen: PresetStrategy | undefined }): ReactElement {
  return (
    <div className="space-y-4 group-has-[[value=custom]:checked]/recipe:hidden group-has-[[value=dca]:checked]/recipe:hidden">
      {PRESET_IDS.map((id) => (
        <div
          key={id}
          className={`hidden grid-cols-2 gap-4 sm:grid-cols-4 ${SHOWN_WHEN_CHOSEN[id]}`}
        >
          <p className="col-span-full text-muted text-sm">{STRATEGY_TEXTS[id].idea}</p>
          {Object.entries(PRESETS[id].parameters).map(([name, rule]) => (
            <NumberField
              key={name}
              name={`${id}-${name}`}
              label={PARAMETER_LABELS[name]}
              value={chosen?.id === id ? chosen.parameters[name] : rule.default}
            />
          ))}
        </div>
      ))}
      <div className="grid items-end gap-4 sm:grid-cols-2">
        <SelectField
          name="sides"
          label="Sens"
          options={optionsOf(TRADED_SIDE_LABELS)}
          defaultValue={chosen?.sides}
        />
        <CheckboxField
          name="opposite"
          label="Sortir sur le signal inverse"
          className="sm:pb-2.5"
          defaultChecked={chosen?.exitOnOpposite ?? true}
        />
      </div>
    </div>
  );
}
