import type { OutboundProblem } from "~/domain/outbound-problems";
import type { Tick, TickSource } from "~/domain/ticks/tick";

export type TickPlan = { source: TickSource; symbols: string[] };
export type OnTicks = (ticks: Tick[]) => void;

export interface FeedHealth {
  isReceiving: boolean;
  /** Since the last time this was asked. */
  failure?: { problem: OutboundProblem; message: string };
}

/** A source of ticks, for a fixed list of markets. */
export interface TickFeed {
  /** Starts the feed, or starts it again if it has stopped. Called by alarms, never twice at once. */
  keepAlive(): Promise<void>;
  health(): FeedHealth;
  stop(): void;
}
