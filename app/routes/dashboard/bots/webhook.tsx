import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { readEndpoint } from "~/services/outgoing-webhooks/read.server";
import { pageMeta } from "~/ui/page-meta";
import { endpointAction } from "../outgoing-webhooks/action.server";
import { DeliveryLog } from "../outgoing-webhooks/delivery-log";
import { EndpointCard } from "../outgoing-webhooks/endpoint-card";
import { BotsHeader } from "./header";

export const meta = pageMeta({ title: "Webhook des ordres", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  readEndpoint.fromText(ctx, { ...query, topic: "orders" }),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = endpointAction("orders");

export default function OrderWebhookPage(): ReactElement {
  const { log, ...view } = useLoaderData<typeof loader>();
  return (
    <>
      <BotsHeader current="webhook" />
      <EndpointCard
        {...view}
        title="Ordres vers votre serveur"
        description="Activez ensuite l'envoi dans les réglages de chaque bot. Les messages sont signés selon Standard Webhooks, partent dans l'ordre, et sont réessayés pendant 30 minutes sous le même identifiant."
      />
      <DeliveryLog {...log} />
    </>
  );
}
