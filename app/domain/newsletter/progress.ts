import { MINUTE_MS, SECOND_MS } from "../durations";
import { BATCH_PAUSE_MS } from "./campaign";

const MAX_RETRY_PAUSE_MS = 15 * MINUTE_MS;

export interface Progress {
  cursor: string;
  batchEnd: string | null;
  batchTriedAtMs: number | null;
  sentCount: number;
  refusedCount: number;
  unsureCount: number;
  failures: number;
  lastError: string | null;
}

export type BatchOutcome =
  | { outcome: "sent"; refusedCount: number }
  /** It may have left, and the provider would no longer recognise a repeat. */
  | { outcome: "abandoned" }
  | { outcome: "limited"; reason: string; retryAfterMs: number }
  | { outcome: "rejected" | "failed"; reason: string };

/** `before` is as it was before this attempt at `batch`. */
export function afterBatch(
  before: Progress,
  batch: { end: string; size: number },
  result: BatchOutcome,
): { changes: Partial<Progress>; pauseMs: number } {
  const settled = {
    cursor: batch.end,
    batchEnd: null,
    batchTriedAtMs: null,
    failures: 0,
    lastError: null,
  };
  switch (result.outcome) {
    case "sent": {
      const sentCount = before.sentCount + batch.size - result.refusedCount;
      const refusedCount = before.refusedCount + result.refusedCount;
      return { changes: { ...settled, sentCount, refusedCount }, pauseMs: BATCH_PAUSE_MS };
    }
    case "abandoned":
      return { changes: { ...settled, unsureCount: before.unsureCount + batch.size }, pauseMs: 0 };
    case "failed": {
      const failures = before.failures + 1;
      const pauseMs = Math.min(2 ** failures * SECOND_MS, MAX_RETRY_PAUSE_MS);
      return { changes: { failures, lastError: result.reason }, pauseMs };
    }
    default: {
      // A plain refusal: this attempt sent nothing, so it leaves no doubt behind.
      const changes = { batchTriedAtMs: before.batchTriedAtMs, lastError: result.reason };
      const askedMs = result.outcome === "limited" ? result.retryAfterMs : 0;
      return { changes, pauseMs: Math.max(askedMs, BATCH_PAUSE_MS) };
    }
  }
}
