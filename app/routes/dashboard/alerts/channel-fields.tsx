import type { ReactElement } from "react";
import { CHANNEL_NAMES } from "~/copy/alerts/messages";
import { CHANNELS, type Channel } from "~/domain/alerts/delivery";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { TextLink } from "~/ui/text-link";

type Props = { usable: Channel[]; chosen?: Channel[] };

export function ChannelFields({ usable, chosen = usable }: Props): ReactElement {
  return (
    <fieldset className="space-y-2">
      <legend className="font-medium text-sm">Me prévenir aussi par</legend>
      <div className="flex flex-wrap gap-x-5 gap-y-1">
        {CHANNELS.map((channel) => (
          <CheckboxField
            key={channel}
            name={channel}
            label={CHANNEL_NAMES[channel]}
            disabled={!usable.includes(channel)}
            defaultChecked={usable.includes(channel) && chosen.includes(channel)}
          />
        ))}
      </div>
      {usable.length < CHANNELS.length && (
        <p className="text-[0.8125rem]">
          <TextLink to="/dashboard/alerts/channels">Connecter un canal</TextLink>
        </p>
      )}
    </fieldset>
  );
}
