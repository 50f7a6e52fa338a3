import type { ReactElement } from "react";
import { CHANNEL_NAMES } from "~/copy/alerts/messages";
import { REPEAT_NAMES } from "~/copy/alerts/rules";
import type { Repeat } from "~/domain/alerts/alert";
import { CHANNELS, type Channel } from "~/domain/alerts/delivery";
import { CheckboxField, SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { optionsOf } from "~/ui/forms/options";
import { TextLink } from "~/ui/text-link";

type Props = { usable: Channel[]; repeat: Repeat };

export function DeliveryFields({ usable, repeat }: Props): ReactElement {
  return (
    <>
      <SelectField
        name="repeat"
        label="Fréquence"
        options={optionsOf(REPEAT_NAMES)}
        defaultValue={repeat}
      />
      <Field name="alert_name" label="Nom" aside="Facultatif" autoComplete="off" />
      <fieldset className="space-y-2">
        <legend className="font-medium text-sm">Me prévenir aussi par</legend>
        <div className="flex flex-wrap gap-x-5 gap-y-1">
          {CHANNELS.map((channel) => (
            <CheckboxField
              key={channel}
              name={channel}
              label={CHANNEL_NAMES[channel]}
              disabled={!usable.includes(channel)}
              defaultChecked={usable.includes(channel)}
            />
          ))}
        </div>
        {usable.length < CHANNELS.length && (
          <p className="text-[0.8125rem]">
            <TextLink to="/dashboard/alerts/channels">Connecter un canal</TextLink>
          </p>
        )}
      </fieldset>
      <CheckboxField name="is_urgent" label="Urgente" hint="Part même pendant vos heures calmes." />
    </>
  );
}
