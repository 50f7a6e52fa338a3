import { DAY_MS, MINUTE_MS } from "../durations";
import { type IntelMode, type PolledSource, sourceState } from "../intel/sources";
import { isStale } from "../markets/sources";
import type { LastTrade } from "../ticks/tick";
import { WATCHLIST } from "./alert";
import type { AlertTopic } from "./rule";

/** `no-market` is a watchlist with nothing in it. */
export type FeedState = "ok" | "stale" | "history" | "no-market";

export type Feeds = {
  mode: IntelMode;
  quotes: Record<string, LastTrade>;
  newsSources: PolledSource[];
};

/** `lastCloseMs` is the latest candle among the markets that the alert is about. */
export type Watched = { topic: AlertTopic; target: string; lastCloseMs: number | null };

/** Some market always trades, but a small one can be silent for hours with nothing wrong. */
const FEED_SILENCE_MS = 5 * MINUTE_MS;
const MARKET_SILENCE_MS = DAY_MS;

export function feedState(alert: Watched, feeds: Feeds, nowMs: number): FeedState {
  if (feeds.mode === "offline") return "history";
  if (alert.target === WATCHLIST && alert.lastCloseMs === null) return "no-market";
  if (alert.topic === "ticks") return areTicksLate(alert.target, feeds, nowMs) ? "stale" : "ok";
  if (alert.topic === "news") {
    const states = feeds.newsSources.map((source) => sourceState(source, feeds.mode, nowMs));
    return states.includes("ok") || states.includes("waiting") ? "ok" : "stale";
  }
  return isStale("1h", alert.lastCloseMs ?? 0, nowMs) ? "stale" : "ok";
}

function areTicksLate(symbol: string, { quotes }: Feeds, nowMs: number): boolean {
  const isFeedAlive = Object.values(quotes).some(({ atMs }) => nowMs - atMs <= FEED_SILENCE_MS);
  return !isFeedAlive || nowMs - (quotes[symbol]?.atMs ?? 0) > MARKET_SILENCE_MS;
}
