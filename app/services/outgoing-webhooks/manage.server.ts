import { and, exists, isNotNull, notExists, sql } from "drizzle-orm";
import { ADDRESS_PROBLEMS, WEBHOOK_CAUSE_TEXTS, WEBHOOKS } from "~/copy/outgoing-webhooks";
import { findAddressProblem } from "~/domain/outgoing-webhooks/destination";
import { checkHost } from "~/platform/outgoing-webhooks/check-host.server";
import { createSigningSecret } from "~/platform/outgoing-webhooks/post-signed.server";
import { webhookEndpoints, webhookMessages } from "~db/schema/outgoing-webhooks";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { findObstacle, isEndpoint, isMessageTo, seal, topicInput } from "./endpoint.server";

/** Returns the signing secret, which is never shown again. */
export const connectEndpoint = defineService({
  policy: OWN_ACCOUNT,
  input: topicInput.extend({ url: lineField(500).prefault("") }),
  async run(ctx, { topic, url }): Promise<string> {
    const { db, actor, config, nowMs } = ctx;
    const obstacle = findObstacle(ctx, topic);
    if (obstacle) throw obstacle;
    const problem = findAddressProblem(url);
    if (problem) throw Refusal.ofField("url", ADDRESS_PROBLEMS[problem]);
    await throttle(ctx, [{ key: ["webhook-address", actor.id], max: 10, windowMinutes: 10 }]);
    const { hostname, href } = new URL(url);
    const cause = await checkHost(config, hostname);
    if (cause) throw Refusal.ofField("url", WEBHOOK_CAUSE_TEXTS[cause]);

    const key = { userId: actor.id, topic };
    const secret = createSigningSecret();
    const current = db.select().from(webhookEndpoints).where(isEndpoint(key));
    await commit(ctx, [
      guard(ctx, notExists(current), new Refusal("conflict", WEBHOOKS.alreadyConnected)),
      db.insert(webhookEndpoints).values({
        ...key,
        host: hostname,
        encryptedUrl: seal(ctx, key, href),
        encryptedSecret: seal(ctx, key, secret),
        secretSetAtMs: nowMs,
      }),
      audit(ctx, "endpoint.connected"),
    ]);
    return secret;
  },
});

export const rotateEndpointSecret = defineService({
  policy: OWN_ACCOUNT,
  input: topicInput,
  async run(ctx, { topic }): Promise<string> {
    const { db, actor, nowMs } = ctx;
    const key = { userId: actor.id, topic };
    const secret = createSigningSecret();
    const current = db.select().from(webhookEndpoints).where(isEndpoint(key));
    await commit(ctx, [
      guard(ctx, exists(current), new Refusal("not_found", WEBHOOKS.notConnected)),
      db
        .update(webhookEndpoints)
        .set({
          encryptedPreviousSecret: sql`${webhookEndpoints.encryptedSecret}`,
          encryptedSecret: seal(ctx, key, secret),
          secretSetAtMs: nowMs,
        })
        .where(isEndpoint(key)),
      audit(ctx, "endpoint.rotated"),
    ]);
    return secret;
  },
});

/** What was waiting is cancelled, so that it does not go to the next address. */
export const removeEndpoint = defineService({
  policy: OWN_ACCOUNT,
  input: topicInput,
  run(ctx, { topic }) {
    const { db, actor } = ctx;
    const key = { userId: actor.id, topic };
    const current = db.select().from(webhookEndpoints).where(isEndpoint(key));
    return commit(ctx, [
      guard(ctx, exists(current), new Refusal("not_found", WEBHOOKS.notConnected)),
      db.delete(webhookEndpoints).where(isEndpoint(key)),
      db
        .update(webhookMessages)
        .set({ status: "cancelled", cause: "switched-off", dueAtMs: null })
        .where(and(isMessageTo(key), isNotNull(webhookMessages.dueAtMs))),
      audit(ctx, "endpoint.removed"),
    ]);
  },
});
