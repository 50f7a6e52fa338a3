import type { Bindings } from "~/platform/bindings";
import type { Job, JobQueue } from "~/platform/queue.server";

/** Where a job that is retried by hand goes: a dead letter does not tell where it came from. */
export function queueOf(bindings: Bindings, job: Job): JobQueue {
  switch (job.kind) {
    case "play-backtest":
      return bindings.BACKTESTS;
    case "refresh-markets":
    case "refresh-source":
    case "send-webhooks":
    case "send-campaign":
    case "sync-customer":
    case "carry-out-request":
      return bindings.FEEDS;
    default:
      return bindings.JOBS;
  }
}
