import { describeFailure, WEBHOOKS } from "~/copy/outgoing-webhooks";
import { webhookMessages } from "~db/schema/outgoing-webhooks";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { findObstacle, sendToEndpoint, topicInput } from "./endpoint.server";
import { draftMessage } from "./queue-webhook.server";

/** Signed, checked and logged like any message, but sent at once and only once. */
export const sendTestWebhook = defineService({
  policy: OWN_ACCOUNT,
  input: topicInput,
  async run(ctx, { topic }) {
    const { db, actor, nowMs } = ctx;
    const obstacle = findObstacle(ctx, topic);
    if (obstacle) throw obstacle;
    await throttle(ctx, [{ key: ["webhook-test", actor.id], max: 10, windowMinutes: 10 }]);

    const key = { userId: actor.id, topic };
    const message = draftMessage(ctx, key, { type: "test", atMs: nowMs, data: { topic } });
    const { cause, httpStatus } = await sendToEndpoint(ctx, key, message);
    if (cause === "switched-off") throw new Refusal("not_found", WEBHOOKS.notConnected);
    const status = cause ? "failed" : "sent";
    await db
      .insert(webhookMessages)
      .values({ ...message, status, cause, httpStatus, attempts: 1, dueAtMs: null });
    if (!cause) return;
    const reason = describeFailure(cause, httpStatus);
    throw new Refusal("conflict", reason, { title: WEBHOOKS.testFailed });
  },
});
