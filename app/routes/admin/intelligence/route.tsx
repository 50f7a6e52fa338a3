import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { FEEDS } from "~/copy/intel/sources";
import { WEBHOOKS } from "~/copy/intel/webhooks";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { addFeed, removeFeed, switchFeed } from "~/services/intel/manage-feeds.server";
import { readIntelAdmin } from "~/services/intel/read-admin.server";
import {
  createWebhookSource,
  type IssuedSource,
  renewWebhookSecret,
  revokeWebhookSecret,
} from "~/services/webhooks/manage-sources.server";
import { replayDelivery, withdrawDelivery } from "~/services/webhooks/publish.server";
import { useFormResult } from "~/ui/forms/form";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { DeliveryLog } from "./delivery-log";
import { FeedsCard } from "./feeds-card";
import { NewSecret } from "./new-secret";
import { WebhooksCard } from "./webhooks-card";

export const meta = pageMeta({ title: "Flux et webhooks", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => readIntelAdmin.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "add-feed"({ submit }) {
    await submit(addFeed);
    return { notice: { tone: "success", title: FEEDS.added } };
  },
  "enable-feed": (args) =>
    backWithToast(args, args.submit(switchFeed, { isEnabled: true }), FEEDS.enabled),
  "disable-feed": (args) =>
    backWithToast(args, args.submit(switchFeed, { isEnabled: false }), FEEDS.disabled),
  "remove-feed": (args) => backWithToast(args, args.submit(removeFeed), FEEDS.removed),
  "create-webhook": async ({ submit }) => ({ payload: await submit(createWebhookSource) }),
  "renew-webhook": async ({ submit }) => ({ payload: await submit(renewWebhookSecret) }),
  "revoke-webhook": (args) =>
    backWithToast(args, args.submit(revokeWebhookSecret), WEBHOOKS.revoked),
  "replay-delivery": (args) => backWithToast(args, args.submit(replayDelivery), WEBHOOKS.replayed),
  "withdraw-delivery": (args) =>
    backWithToast(args, args.submit(withdrawDelivery), WEBHOOKS.withdrawn),
});

export default function IntelligencePage(): ReactElement {
  const admin = useLoaderData<typeof loader>();
  const created = useFormResult<IssuedSource>("create-webhook");
  const renewed = useFormResult<IssuedSource>("renew-webhook");
  const issued = (created ?? renewed)?.payload;
  return (
    <>
      <PageHeader
        title="Flux et webhooks"
        description="Ce qui alimente les actualités du Live Tracker, pour tous les membres."
      />
      {issued && <NewSecret key={issued.secret ?? issued.url} {...issued} />}
      <FeedsCard {...admin} />
      <WebhooksCard {...admin} />
      <DeliveryLog {...admin} />
    </>
  );
}
