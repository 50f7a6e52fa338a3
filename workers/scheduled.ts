import type { Bindings } from "~/platform/bindings";
import { readConfig } from "~/platform/config";
import { enqueue } from "~/platform/queue.server";
import { FEED_JOBS, RECURRING_JOBS } from "~/services/jobs/schedule.server";

/** Cron only enqueues: the queue brings retries, and a place for what keeps failing. */
export async function handleScheduled(_event: unknown, bindings: Bindings): Promise<void> {
  // Last, so that its lateness is that of the whole minute's work.
  const heartbeat = { kind: "record-health", firedAtMs: Date.now() } as const;
  await enqueue(bindings.JOBS, [...RECURRING_JOBS, heartbeat]);
  if (readConfig(bindings).isLive) await enqueue(bindings.FEEDS, FEED_JOBS);
}
