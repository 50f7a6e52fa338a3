import type { Bindings } from "~/platform/bindings";
import { enqueue } from "~/platform/queue.server";
import { RECURRING_JOBS } from "~/services/jobs/schedule.server";

/** Cron only enqueues: the queue brings retries, and a place for what keeps failing. */
export function handleScheduled(_event: unknown, bindings: Bindings): Promise<void> {
  return enqueue(bindings.JOBS, RECURRING_JOBS);
}
