import type { Job } from "~/platform/queue.server";

/** Enqueued each minute. Each finds its own work, so a missed or doubled minute does no harm. */
export const RECURRING_JOBS: Job[] = [
  { kind: "sweep-outbox" },
  { kind: "follow-prices" },
  { kind: "purge" },
  { kind: "take-measurements" },
  { kind: "sweep-backtests" },
  { kind: "refresh-figures" },
  { kind: "sweep-billing" },
  { kind: "measure-patterns" },
  { kind: "advance-simulation" },
  { kind: "advance-signals" },
  { kind: "sweep-bots" },
  { kind: "sweep-webhooks" },
  { kind: "sweep-campaigns" },
  { kind: "score-ideas" },
  { kind: "sweep-intel" },
  { kind: "check-alerts" },
  { kind: "sweep-alerts" },
  { kind: "check-risk-limits" },
  { kind: "send-briefs" },
  { kind: "announce-reports" },
];

/** The same on a live site alone, on the queue for jobs that wait on outside sources. */
export const FEED_JOBS: Job[] = [{ kind: "refresh-markets" }];

export function isRecurring({ kind }: Job): boolean {
  return (
    kind === "record-health" || [...RECURRING_JOBS, ...FEED_JOBS].some((job) => job.kind === kind)
  );
}
