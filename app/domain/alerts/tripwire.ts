import type { PriceMove } from "../ticks/tick";
import type { PriceRule } from "./rule";

/**
 * The one price at which an active price alert needs looking at. It is armed while the price is
 * short of its level; otherwise it waits, on the other side, for the price to come back.
 */
export type Tripwire = { wakeAbove: number | null; wakeBelow: number | null };

export const NO_TRIPWIRE: Tripwire = { wakeAbove: null, wakeBelow: null };

export function hasReached({ way, level }: PriceRule, price: number): boolean {
  return way === "up" ? price >= level : price <= level;
}

export function tripwireFor({ way, level }: PriceRule, state: "armed" | "waiting"): Tripwire {
  const isAbove = (way === "up") === (state === "armed");
  return isAbove ? { wakeAbove: level, wakeBelow: null } : { wakeAbove: null, wakeBelow: level };
}

export function isArmed({ way }: PriceRule, tripwire: Tripwire): boolean {
  return (way === "up" ? tripwire.wakeAbove : tripwire.wakeBelow) !== null;
}

export type Verdict = { outcome: "fire"; reached: number } | { outcome: "arm" } | null;

export function judgeTicks(
  rule: PriceRule,
  alert: Tripwire & { armedAtMs: number },
  move: PriceMove,
): Verdict {
  if (move.atMs < alert.armedAtMs) return null;
  // The extremes of a stretch that began before the alert may be older than it. Its last is not.
  const { high, low } = move.fromMs < alert.armedAtMs ? { high: move.last, low: move.last } : move;
  const [farthest, nearest] = rule.way === "up" ? [high, low] : [low, high];

  if (isArmed(rule, alert)) {
    return hasReached(rule, farthest) ? { outcome: "fire", reached: farthest } : null;
  }
  if (!hasReached(rule, move.last)) return { outcome: "arm" };
  // It came back and crossed again within the stretch.
  return hasReached(rule, nearest) ? null : { outcome: "fire", reached: move.last };
}
