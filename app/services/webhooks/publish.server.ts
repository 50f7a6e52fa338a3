import { eq } from "drizzle-orm";
import * as z from "zod";
import { describeAlertProblem, WEBHOOKS } from "~/copy/intel/webhooks";
import { type Alert, readAlert } from "~/domain/intel/read-alert";
import type { DeliveryStatus, WebhookKind } from "~/domain/intel/webhooks";
import { news, webhookDeliveries, webhookSources } from "~db/schema/intel";
import { audit } from "../audit/record.server";
import { commit, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { deleteNews, newsKey, storeNews } from "../intel/store-news.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";

interface Logged {
  id: string;
  sourceName: string;
  kind: WebhookKind;
  body: string;
  status: DeliveryStatus;
  receivedAtMs: number;
}

const deliveryInput = z.object({ deliveryId: z.string(WEBHOOKS.unknownDelivery) });

export const publishDelivery = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const delivery = await findDelivery(ctx, id);
    if (delivery?.status !== "pending") return;
    const alert = readAlert(delivery.kind, delivery.body);
    if (!("reason" in alert)) await publish(ctx, delivery, alert);
    await commit(ctx, [setStatus(ctx, id, "reason" in alert ? "rejected" : "published")]);
  },
});

/** Reads the logged body again. An item that is in the tracker already stays as it is. */
export const replayDelivery = defineService({
  policy: ADMIN_ONLY,
  input: deliveryInput,
  async run(ctx, { deliveryId: id }) {
    const delivery = await findDelivery(ctx, id);
    if (!delivery) throw new Refusal("not_found", WEBHOOKS.unknownDelivery);
    const alert = readAlert(delivery.kind, delivery.body);
    if ("reason" in alert) throw new Refusal("invalid", describeAlertProblem(alert));
    await publish(ctx, delivery, alert);
    await commit(ctx, [
      setStatus(ctx, id, "published"),
      audit(ctx, "webhook.replayed", { detail: id }),
    ]);
  },
});

/** Takes the item out of the tracker. A replay puts it back. */
export const withdrawDelivery = defineService({
  policy: ADMIN_ONLY,
  input: deliveryInput,
  async run(ctx, { deliveryId: id }) {
    if (!(await findDelivery(ctx, id))) throw new Refusal("not_found", WEBHOOKS.unknownDelivery);
    await commit(ctx, [
      ...deleteNews(ctx, eq(news.key, newsKey(identityOf(id)))),
      setStatus(ctx, id, "withdrawn"),
      audit(ctx, "webhook.withdrawn", { detail: id }),
    ]);
  },
});

function publish(runtime: Runtime, delivery: Logged, alert: Alert): Promise<unknown> {
  const { id, sourceName, receivedAtMs } = delivery;
  const publishedAtMs = Math.min(alert.publishedAtMs ?? receivedAtMs, receivedAtMs);
  return storeNews(runtime, [
    { ...alert, identity: identityOf(id), origin: "webhook", sourceName, publishedAtMs },
  ]);
}

function identityOf(deliveryId: string): string {
  return `webhook ${deliveryId}`;
}

async function findDelivery({ db }: Runtime, deliveryId: string): Promise<Logged | undefined> {
  const { id, sourceId, body, status, receivedAtMs } = webhookDeliveries;
  const { name: sourceName, kind } = webhookSources;
  const [delivery] = await db
    .select({ id, sourceName, kind, body, status, receivedAtMs })
    .from(webhookDeliveries)
    .innerJoin(webhookSources, eq(webhookSources.id, sourceId))
    .where(eq(id, deliveryId));
  return delivery;
}

function setStatus({ db }: Runtime, id: string, status: DeliveryStatus): Write {
  return db.update(webhookDeliveries).set({ status }).where(eq(webhookDeliveries.id, id));
}
