import { HOUR_MS, MINUTE_MS } from "../durations";
import type { PriceKind } from "../markets/sources";
import type { OutboundProblem } from "../outbound-problems";

export const TOPICS = ["news", "social", "trades", "fear-greed"] as const;
export type Topic = (typeof TOPICS)[number];

/** `offline` is real history alone: nothing is polled and nothing is made up. */
export type IntelMode = "live" | "simulated" | "offline";

export type SourceFailure = { problem: OutboundProblem | "bad-redirect"; status?: number };

export type SourceState = "ok" | "waiting" | "stale" | "failing" | "disabled" | "disconnected";

export type PolledSource = {
  topic: Topic;
  isSimulated: boolean;
  isEnabled: boolean;
  succeededAtMs: number | null;
  failure: SourceFailure | null;
};

const POLL_MS: Readonly<Record<Topic, number>> = {
  news: 5 * MINUTE_MS,
  social: 15 * MINUTE_MS,
  trades: 2 * MINUTE_MS,
  "fear-greed": HOUR_MS,
};
const MISSED_POLLS_BEFORE_STALE = 3;

export function intelMode(isLive: boolean, prices: PriceKind | null | undefined): IntelMode {
  if (prices === "simulated") return "simulated";
  return isLive ? "live" : "offline";
}

export function isPolled(source: PolledSource, mode: IntelMode): boolean {
  return source.isEnabled && mode === (source.isSimulated ? "simulated" : "live");
}

/** The pause doubles with each failure after the first, up to an hour. */
export function pauseMs(topic: Topic, failureCount: number): number {
  if (failureCount === 0) return POLL_MS[topic];
  return Math.min(Math.min(POLL_MS[topic], 5 * MINUTE_MS) * 2 ** (failureCount - 1), HOUR_MS);
}

export function sourceState(source: PolledSource, mode: IntelMode, nowMs: number): SourceState {
  if (!source.isEnabled) return "disabled";
  if (!isPolled(source, mode)) return "disconnected";
  if (source.failure) return "failing";
  if (source.succeededAtMs === null) return "waiting";
  return nowMs - source.succeededAtMs > MISSED_POLLS_BEFORE_STALE * POLL_MS[source.topic]
    ? "stale"
    : "ok";
}

export const KEPT_DAYS = { news: 30, trades: 7, fearGreed: 365, deliveries: 30 } as const;
