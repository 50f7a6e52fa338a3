import type { ReactElement, ReactNode } from "react";
import { CHANNEL_NAMES, SWITCHED_OFF } from "~/copy/alerts/messages";
import type { Channel } from "~/domain/alerts/delivery";
import type { ChannelView } from "~/services/alerts/channels/read.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Notice } from "~/ui/notice";

/** `children` connect the channel, and are shown until it is. */
type Props = { channel: Channel; view: ChannelView; children?: ReactNode };

const LABEL_NAMES = { email: "Adresse", telegram: "Conversation", discord: "Webhook" };

export function ChannelCard({ channel, view, children }: Props): ReactElement {
  const name = CHANNEL_NAMES[channel];
  const isConnected = view?.state === "connected";
  const disconnect = view && channel !== "email" && (
    <ActionButton name="disconnect-channel" fields={{ channel }} variant="ghost">
      Déconnecter<span className="sr-only"> {name}</span>
    </ActionButton>
  );
  return (
    <Card>
      <CardHeader
        title={name}
        actions={
          <>
            {disconnect}
            <StateBadge view={view} />
          </>
        }
      />
      {isConnected ? (
        <CardBody className="flex flex-wrap items-center gap-x-2 gap-y-3 text-sm">
          <p className="wrap-anywhere mr-auto">
            <span className="text-muted">{LABEL_NAMES[channel]} :</span> {view.label}
          </p>
          <ActionButton name="test-channel" fields={{ channel }}>
            Envoyer un test<span className="sr-only"> par {name}</span>
          </ActionButton>
        </CardBody>
      ) : (
        <CardBody className="space-y-4 text-sm">
          {view && channel !== "email" && <Notice tone="error">{SWITCHED_OFF[channel]}</Notice>}
          {children}
        </CardBody>
      )}
    </Card>
  );
}

function StateBadge({ view }: { view: ChannelView }): ReactElement {
  if (!view) return <Badge>Non connecté</Badge>;
  if (view.state === "refused") return <Badge tone="error">Désactivé</Badge>;
  return <Badge tone="success">Connecté</Badge>;
}
