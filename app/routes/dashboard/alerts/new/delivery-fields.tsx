import type { ReactElement } from "react";
import { REPEAT_NAMES } from "~/copy/alerts/rules";
import type { Repeat } from "~/domain/alerts/alert";
import type { Channel } from "~/domain/alerts/delivery";
import { CheckboxField, SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { optionsOf } from "~/ui/forms/options";
import { ChannelFields } from "../channel-fields";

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
      <ChannelFields usable={usable} />
      <CheckboxField name="is_urgent" label="Urgente" hint="Part même pendant vos heures calmes." />
    </>
  );
}
