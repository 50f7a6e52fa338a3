import type { ExecutionContext, MessageBatch } from "@cloudflare/workers-types";
import type { Bindings } from "~/platform/bindings";
import { logError } from "~/platform/log.server";
import type { Job } from "~/platform/queue.server";
import { createRuntime } from "~/services/context.server";
import { identifySystem } from "~/services/identity/identify-system.server";
import { buryJob } from "~/services/jobs/bury.server";
import { runJob } from "~/services/jobs/run.server";
import { isRecurring } from "~/services/jobs/schedule.server";
import { isCausedByOutage } from "~/services/operations/report-failure.server";

/** As named in wrangler.toml. */
const DEAD_LETTER_QUEUE = "vigie-dead-jobs";

/** Each message is settled by itself, so that one failure does not redeliver its neighbours. */
export async function handleQueue(
  batch: MessageBatch<Job>,
  bindings: Bindings,
  execution: ExecutionContext,
): Promise<void> {
  for (const message of batch.messages) {
    const requestId = crypto.randomUUID();
    try {
      const runtime = createRuntime(bindings, (work) => execution.waitUntil(work), { requestId });
      const ctx = await identifySystem(runtime);
      if (batch.queue !== DEAD_LETTER_QUEUE) await runJob(ctx, message.body);
      else await buryJob(ctx, { messageId: message.id, job: message.body });
      message.ack();
    } catch (error) {
      logError(`The job ${message.body.kind} failed`, requestId, error);
      // Cron brings it again. Retries would press on the database, then fill `dead_jobs`.
      if (isCausedByOutage(error) && isRecurring(message.body)) message.ack();
      else message.retry({ delaySeconds: Math.min(2 ** message.attempts, 3600) });
    }
  }
}
