import { desc } from "drizzle-orm";
import { webhookEndpoints, webhookMessages } from "~db/schema/outgoing-webhooks";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";
import { findObstacle, isEndpoint, isMessageTo, topicInput } from "./endpoint.server";

export type EndpointView = Awaited<ReturnType<typeof readEndpoint>>;

export const readEndpoint = defineService({
  policy: OWN_ACCOUNT,
  input: topicInput.extend({ page: pageField }),
  async run(ctx, { topic, page }) {
    const { db, actor } = ctx;
    const key = { userId: actor.id, topic };
    const { host, secretSetAtMs } = webhookEndpoints;
    const [[endpoint], messages] = await db.batch([
      db.select({ host, secretSetAtMs }).from(webhookEndpoints).where(isEndpoint(key)),
      db
        .select()
        .from(webhookMessages)
        .where(isMessageTo(key))
        .orderBy(desc(webhookMessages.seq))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
    ]);
    const obstacle = findObstacle(ctx, topic);
    return {
      endpoint: endpoint ?? null,
      obstacle: obstacle && {
        message: obstacle.message,
        needsPlan: obstacle.code === "plan_required",
      },
      log: toPage(messages, page),
    };
  },
});
