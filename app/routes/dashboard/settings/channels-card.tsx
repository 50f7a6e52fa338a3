import type { ReactElement } from "react";
import { CHANNEL_NAMES } from "~/copy/alerts/messages";
import type { ChannelView, readChannels } from "~/services/alerts/channels/read.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { SettingRow } from "~/ui/setting-row";

type Channels = Awaited<ReturnType<typeof readChannels>>;

export function ChannelsCard({ email, discord, telegram, hasBot, quiet }: Channels): ReactElement {
  return (
    <Card className="max-w-3xl">
      <CardHeader
        title="Notifications"
        description="Chaque alerte choisit parmi ces canaux."
        actions={
          <ButtonLink to="/dashboard/alerts/channels" variant="secondary" size="sm">
            Gérer les canaux
          </ButtonLink>
        }
      />
      <ul className="divide-y">
        <SettingRow title={CHANNEL_NAMES.email} description={email} />
        {hasBot && <SettingRow title={CHANNEL_NAMES.telegram} description={stateOf(telegram)} />}
        <SettingRow title={CHANNEL_NAMES.discord} description={stateOf(discord)} />
        <SettingRow
          title="Heures calmes"
          description={quiet ? `De ${quiet.startsAt} à ${quiet.endsAt}` : "Aucune"}
        />
      </ul>
    </Card>
  );
}

function stateOf(channel: ChannelView): string {
  if (!channel) return "Non connecté";
  return channel.state === "connected" ? `Connecté : ${channel.label}` : "À reconnecter";
}
