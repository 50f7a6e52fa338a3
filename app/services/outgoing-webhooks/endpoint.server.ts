import { and, eq, not, type SQL } from "drizzle-orm";
import * as z from "zod";
import { ACCESS } from "~/copy/access";
import { FIELDS } from "~/copy/errors";
import { WEBHOOKS } from "~/copy/outgoing-webhooks";
import { type Attempt, SECRET_OVERLAP_MS } from "~/domain/outgoing-webhooks/delivery";
import { TOPIC_RULES, TOPICS, type Topic } from "~/domain/outgoing-webhooks/topics";
import { decrypt, encrypt } from "~/platform/encryption.server";
import { postSigned } from "~/platform/outgoing-webhooks/post-signed.server";
import { webhookEndpoints, webhookMessages } from "~db/schema/outgoing-webhooks";
import { isSuspended } from "../accounts/suspension.server";
import type { Context, Member, Runtime } from "../context.server";
import { hasFeature } from "../policy.server";
import { Refusal } from "../refusal";

export type EndpointKey = { userId: string; topic: Topic };

export const topicInput = z.object({ topic: z.enum(TOPICS, FIELDS.unknownChoice) });

export function isEndpoint({ userId, topic }: EndpointKey): SQL | undefined {
  return and(eq(webhookEndpoints.userId, userId), eq(webhookEndpoints.topic, topic));
}

export function isMessageTo({ userId, topic }: EndpointKey): SQL | undefined {
  return and(eq(webhookMessages.userId, userId), eq(webhookMessages.topic, topic));
}

export function isTopicOpen({ settings, config }: Context, topic: Topic): boolean {
  return TOPIC_RULES[topic].isOpen(settings, config.isLocal);
}

/** Why this member cannot use the topic, if they cannot. */
export function findObstacle(ctx: Context<Member>, topic: Topic): Refusal | null {
  if (!isTopicOpen(ctx, topic)) return new Refusal("forbidden", WEBHOOKS.closed);
  const { feature } = TOPIC_RULES[topic];
  if (hasFeature(ctx.actor, feature)) return null;
  return new Refusal("plan_required", ACCESS.needsPlan(feature));
}

export function seal({ config }: Runtime, key: EndpointKey, text: string): string {
  return encrypt(config.secret, ownerOf(key), text);
}

/** Sends to the endpoint as it is now: its address and secret may be newer than the message. */
export async function sendToEndpoint(
  ctx: Context,
  key: EndpointKey,
  message: { id: string; body: string },
): Promise<Attempt> {
  const { db, config, nowMs } = ctx;
  const [endpoint] = await db
    .select()
    .from(webhookEndpoints)
    .where(and(isEndpoint(key), not(isSuspended(ctx, webhookEndpoints.userId))));
  if (!endpoint || !isTopicOpen(ctx, key.topic)) return { cause: "switched-off" };

  const open = (text: string | null): string | null =>
    text && decrypt(config.secret, ownerOf(key), text);
  const [url, secret] = [open(endpoint.encryptedUrl), open(endpoint.encryptedSecret)];
  if (!url || !secret) return { cause: "unreadable-secret" };
  const overlaps = nowMs < endpoint.secretSetAtMs + SECRET_OVERLAP_MS;
  const previous = overlaps ? open(endpoint.encryptedPreviousSecret) : null;
  return postSigned(config, { url, secrets: previous ? [secret, previous] : [secret] }, message);
}

function ownerOf({ userId, topic }: EndpointKey): string {
  return `webhook:${topic}:${userId}`;
}
