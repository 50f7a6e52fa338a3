import { lte } from "drizzle-orm";
import * as z from "zod";
import { enqueue, type Job } from "~/platform/queue.server";
import { alertMessages } from "~db/schema/alerts";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { attemptMessage } from "./attempt.server";

/** Well under the 30 messages a second that Telegram allows a bot. */
const MESSAGES_PER_SWEEP = 600;

export const deliverAlertMessage = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  run: (ctx, { id }) => attemptMessage(ctx, id),
});

/** Enqueues what is due: retries, what quiet hours held, and any message whose job was lost. */
export const sweepAlertMessages = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, bindings, nowMs }) {
    const due = await db
      .select({ id: alertMessages.id })
      .from(alertMessages)
      .where(lte(alertMessages.dueAtMs, nowMs))
      .orderBy(alertMessages.dueAtMs)
      .limit(MESSAGES_PER_SWEEP);
    const jobs = due.map(({ id }): Job => ({ kind: "send-alert", id }));
    await enqueue(bindings.JOBS, jobs);
  },
});
