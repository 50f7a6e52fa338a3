import { lastCloseTimeMs, type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter } from "../candles/slice";
import { DAY_MS } from "../durations";
import { direction } from "../engine/state";
import { follow, startFollowing, type Terms, unpricedOutcome } from "../signals/follow";
import type { Outcome } from "../signals/signal";

export const IDEA_DAYS = [1, 3, 7, 14, 30] as const;

/** Closer than this to the price, a level is within the fees of a round trip. */
export const MIN_DISTANCE = 0.003;

/** How long after its expiry an idea waits for missing candles. */
const PATIENCE_MS = 3 * DAY_MS;

export function findWrongLevel(
  terms: Pick<Terms, "side" | "entry" | "stop" | "target">,
): "stop" | "target" | null {
  const gainAt = (price: number): number => direction(terms.side) * (price / terms.entry - 1);
  if (gainAt(terms.stop) > -MIN_DISTANCE) return "stop";
  return gainAt(terms.target) < MIN_DISTANCE ? "target" : null;
}

/** As a signal is scored: filled at the first open after it was posted. Null while it is open. */
export function scoreIdea(terms: Terms, hourly: Series, nowMs: number): Outcome | null {
  let open = startFollowing(terms);
  for (let i = indexAtOrAfter(hourly, terms.openTimeMs); i < seriesLength(hourly); i++) {
    const next = follow(open, hourly, i);
    if ("status" in next) return next;
    open = next;
  }
  const lastSeenMs = Math.max(terms.expiresAtMs, lastCloseTimeMs(hourly) ?? 0);
  return nowMs > lastSeenMs + PATIENCE_MS ? unpricedOutcome(terms) : null;
}
