import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { HOUR_MS } from "~/domain/durations";
import { TOPIC_RULES } from "~/domain/outgoing-webhooks/topics";
import { loaderFor } from "~/http/loader.server";
import { isTopicOpen } from "~/services/outgoing-webhooks/endpoint.server";
import { readEndpoint } from "~/services/outgoing-webhooks/read.server";
import { Card, CardHeader } from "~/ui/card";
import { pageMeta } from "~/ui/page-meta";
import { EventList } from "~/ui/webhook-event-list";
import { endpointAction } from "../outgoing-webhooks/action.server";
import { DeliveryLog } from "../outgoing-webhooks/delivery-log";
import { EndpointCard } from "../outgoing-webhooks/endpoint-card";
import { SettingsHeader } from "./header";

export const meta = pageMeta({ title: "Webhooks", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await readEndpoint.fromText(ctx, { ...query, topic: "events" })),
  hasOrders: isTopicOpen(ctx, "orders"),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = endpointAction("events");

export default function EventWebhookPage(): ReactElement {
  const { log, hasOrders, ...view } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader current="webhooks" />
      <div className="max-w-3xl space-y-6">
        <EndpointCard
          {...view}
          title="Événements vers votre serveur"
          description={`Les messages sont signés selon Standard Webhooks, partent dans l'ordre, et sont réessayés pendant ${TOPIC_RULES.events.lifeMs / HOUR_MS} heures sous le même identifiant.`}
        />
        <Card>
          <CardHeader title="Ce qui est envoyé" />
          <EventList hasOrders={hasOrders} />
        </Card>
        <DeliveryLog {...log} />
      </div>
    </>
  );
}
