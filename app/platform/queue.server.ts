import type { Timeframe } from "~/domain/candles/timeframe";
import type { Topic } from "~/domain/outgoing-webhooks/topics";
import type { PriceMove, TickSource } from "~/domain/ticks/tick";

/** A job can be delivered twice, or be cut short: its handler must leave the same result. */
export type Job =
  | { kind: "send-mail"; id: string }
  | { kind: "sweep-outbox" }
  | { kind: "send-campaign"; id: string }
  | { kind: "sweep-campaigns" }
  | { kind: "send-alert"; id: string }
  | { kind: "check-alerts" }
  | { kind: "send-webhooks"; userId: string; topic: Topic }
  | { kind: "sweep-webhooks" }
  | { kind: "sweep-bots" }
  | { kind: "run-bots"; symbol: string; timeframe: Timeframe }
  | { kind: "sweep-alerts" }
  | { kind: "check-risk-limits" }
  | { kind: "send-briefs" }
  | { kind: "announce-reports" }
  | { kind: "sweep-billing" }
  | { kind: "sync-customer"; id: string }
  | { kind: "carry-out-request"; id: string }
  | { kind: "purge" }
  | { kind: "record-health"; firedAtMs: number }
  | { kind: "take-measurements" }
  | { kind: "score-ideas" }
  | { kind: "play-backtest"; id: string; rank: number }
  | { kind: "sweep-backtests" }
  | { kind: "refresh-figures" }
  | { kind: "measure-patterns" }
  | { kind: "advance-signals" }
  | { kind: "follow-prices" }
  | { kind: "refresh-markets" }
  | { kind: "ticks"; source: TickSource; moves: PriceMove[] }
  | { kind: "sweep-intel" }
  | { kind: "refresh-source"; id: string }
  | { kind: "publish-delivery"; id: string }
  | { kind: "advance-simulation" };

export interface JobQueue {
  sendBatch(messages: { body: Job; delaySeconds?: number }[]): Promise<unknown>;
}

/** Cloudflare Queues' limit on one `sendBatch`. */
const MAX_BATCH = 100;

export async function enqueue(queue: JobQueue, jobs: Job[], delaySeconds = 0): Promise<void> {
  for (let start = 0; start < jobs.length; start += MAX_BATCH) {
    const batch = jobs.slice(start, start + MAX_BATCH);
    await queue.sendBatch(batch.map((body) => (delaySeconds ? { body, delaySeconds } : { body })));
  }
}
