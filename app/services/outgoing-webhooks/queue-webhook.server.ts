import { toIsoTime } from "~/domain/iso-time";
import { TOPIC_RULES, type Topic } from "~/domain/outgoing-webhooks/topics";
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
  event: WebhookEvent,
): NewMessage {
  return {
    ...key,
    ...contentOf(key.topic, event),
    id: `msg_${crypto.randomUUID()}`,
    status: "pending",
    dueAtMs: nowMs,
    createdAtMs: nowMs,
  };
}

export function contentOf(
  topic: Topic,
  { type, atMs, data }: WebhookEvent,
): Pick<NewMessage, "type" | "body" | "expiresAtMs"> {
  const body = JSON.stringify({ type, timestamp: toIsoTime(atMs), data });
  return { type, body, expiresAtMs: atMs + TOPIC_RULES[topic].lifeMs };
}
