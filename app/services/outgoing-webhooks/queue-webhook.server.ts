import { toIsoTime } from "~/domain/iso-time";
import { TOPIC_RULES } from "~/domain/outgoing-webhooks/topics";
import { webhookMessages } from "~db/schema/outgoing-webhooks";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import type { EndpointKey } from "./endpoint.server";

/** `atMs` is when it happened, from which the message's life counts. */
export type WebhookEvent = { type: string; atMs: number; data: object };

type NewMessage = typeof webhookMessages.$inferInsert;

/** For the batch that causes the events. Call it only for a member who has this endpoint. */
export function queueWebhooks(runtime: Runtime, key: EndpointKey, events: WebhookEvent[]): Write[] {
  if (events.length === 0) return [];
  const messages = events.map((event) => draftMessage(runtime, key, event));
  const statement = runtime.db.insert(webhookMessages).values(messages);
  return [{ statement, outsideJob: { kind: "send-webhooks", ...key } }];
}

export function draftMessage(
  { nowMs }: Runtime,
  key: EndpointKey,
  { type, atMs, data }: WebhookEvent,
): NewMessage {
  return {
    ...key,
    id: `msg_${crypto.randomUUID()}`,
    type,
    body: JSON.stringify({ type, timestamp: toIsoTime(atMs), data }),
    status: "pending",
    dueAtMs: nowMs,
    expiresAtMs: atMs + TOPIC_RULES[key.topic].lifeMs,
    createdAtMs: nowMs,
  };
}
