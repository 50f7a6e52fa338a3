import { and, eq, exists, type SQL, sql } from "drizzle-orm";
import type { Job } from "~/platform/queue.server";
import { watchlist } from "~db/schema/members";
import { webhookEndpoints, webhookMessages } from "~db/schema/outgoing-webhooks";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { holdsFeature } from "../plan-holders.server";
import { contentOf, type WebhookEvent } from "./queue-webhook.server";

const { userId: owner, topic } = webhookEndpoints;

/** For the batch that causes the event. It writes nothing for a member with no address or no plan. */
export function publishEvent(runtime: Runtime, userId: string, event: WebhookEvent): Write {
  return publish(runtime, eq(owner, userId), event);
}

/** The same, for every member who watches `asset`. */
export function publishToWatchers(runtime: Runtime, asset: string, event: WebhookEvent): Write {
  const isWatched = and(eq(watchlist.userId, owner), eq(watchlist.asset, asset));
  return publish(runtime, exists(runtime.db.select().from(watchlist).where(isWatched)), event);
}

function publish(runtime: Runtime, audience: SQL, event: WebhookEvent): Write {
  const { db, nowMs } = runtime;
  const { type, body, expiresAtMs } = contentOf("events", event);
  const listens = and(
    eq(topic, "events"),
    audience,
    holdsFeature(runtime, owner, "event-webhooks"),
  );
  // In the order of the columns of `webhookMessages`.
  const messages = sql`
    select null, 'msg_' || lower(hex(randomblob(16))), ${owner}, ${topic}, ${type}, ${body},
      'pending', null, null, 0, ${nowMs}, ${expiresAtMs}, ${nowMs}
    from ${webhookEndpoints} where ${listens}`;
  return {
    statement: db
      .insert(webhookMessages)
      .select(messages)
      .returning({ userId: webhookMessages.userId }),
    outsideJobsFor: (queued: { userId: string }[]) =>
      queued.map(({ userId }): Job => ({ kind: "send-webhooks", userId, topic: "events" })),
  };
}
