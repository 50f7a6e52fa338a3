import { and, eq, isNotNull, lt, lte, min, type SQL } from "drizzle-orm";
import * as z from "zod";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { progressAfter } from "~/domain/outgoing-webhooks/delivery";
import { enqueue, type Job } from "~/platform/queue.server";
import { webhookMessages } from "~db/schema/outgoing-webhooks";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { type EndpointKey, isMessageTo, sendToEndpoint, topicInput } from "./endpoint.server";

/** While one worker sends a message, others leave it; if that worker dies, the sweep takes over. */
const LEASE_MS = 2 * MINUTE_MS;
const ENDPOINTS_PER_SWEEP = 500;

const { seq, dueAtMs, expiresAtMs } = webhookMessages;

/** Sends an endpoint's oldest waiting message, so that an exit never overtakes its entry. */
export const deliverWebhooks = defineService({
  policy: { role: "system" },
  input: topicInput.extend({ userId: z.string() }),
  async run(ctx, key) {
    const { db, nowMs, bindings } = ctx;
    const message = await claimOldest(ctx, key);
    if (!message) return;

    const attempt = await sendToEndpoint(ctx, key, message);
    const attempts = message.attempts + 1;
    const progress = progressAfter(attempt, { ...message, attempts }, nowMs);
    const { cause, httpStatus = null } = attempt;
    const [, [next]] = await db.batch([
      db
        .update(webhookMessages)
        .set({ ...progress, attempts, cause, httpStatus })
        .where(eq(seq, message.seq)),
      db.select({ dueAtMs }).from(webhookMessages).where(isWaiting(key)).orderBy(seq).limit(1),
    ]);

    // The sweep runs each minute: too slow for the next message, or a pause of a few seconds.
    const pauseMs = Math.max(0, (next?.dueAtMs ?? Number.POSITIVE_INFINITY) - nowMs);
    if (pauseMs >= MINUTE_MS) return;
    const job: Job = { kind: "send-webhooks", ...key };
    await enqueue(bindings.FEEDS, [job], Math.ceil(pauseMs / SECOND_MS));
  },
});

/** Enqueues the endpoints that have something due: a retry, or a message whose job was lost. */
export const sweepWebhooks = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, bindings, nowMs }) {
    const due = await db
      .selectDistinct({ userId: webhookMessages.userId, topic: webhookMessages.topic })
      .from(webhookMessages)
      .where(lte(dueAtMs, nowMs))
      .orderBy(dueAtMs)
      .limit(ENDPOINTS_PER_SWEEP);
    const jobs = due.map((key): Job => ({ kind: "send-webhooks", ...key }));
    await enqueue(bindings.FEEDS, jobs);
  },
});

/** Gives up what has gone stale, then takes the oldest message if it is due and nobody has it. */
async function claimOldest(
  { db, nowMs }: Context,
  key: EndpointKey,
): Promise<typeof webhookMessages.$inferSelect | undefined> {
  const isDue = lte(dueAtMs, nowMs);
  const oldest = db
    .select({ seq: min(seq) })
    .from(webhookMessages)
    .where(isWaiting(key));
  const [, [claimed]] = await db.batch([
    db
      .update(webhookMessages)
      .set({ status: "expired", dueAtMs: null })
      .where(and(isWaiting(key), isDue, lt(expiresAtMs, nowMs))),
    db
      .update(webhookMessages)
      .set({ dueAtMs: nowMs + LEASE_MS })
      .where(and(eq(seq, oldest), isDue))
      .returning(),
  ]);
  return claimed;
}

function isWaiting(key: EndpointKey): SQL | undefined {
  return and(isMessageTo(key), isNotNull(dueAtMs));
}
