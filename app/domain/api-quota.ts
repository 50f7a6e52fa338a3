import { DAY_MS, MINUTE_MS, SECOND_MS } from "./durations";
import type { Limit } from "./plans";

/** A member's calls in the current minute and day, both in UTC, over all their keys. */
export interface ApiUsage {
  minuteStartMs: number;
  minuteCalls: number;
  dayStartMs: number;
  dayCalls: number;
}

export interface Quota {
  limit: Limit;
  /** Null is no limit. */
  allowed: number | null;
  used: number;
  resetsAtMs: number;
}

export type Quotas = Record<"minute" | "day", Quota>;

export function firstCallAt(nowMs: number): ApiUsage {
  return {
    minuteStartMs: nowMs - (nowMs % MINUTE_MS),
    minuteCalls: 1,
    dayStartMs: nowMs - (nowMs % DAY_MS),
    dayCalls: 1,
  };
}

export function quotasOf(usage: ApiUsage, allowedOf: (limit: Limit) => number | null): Quotas {
  const quota = (limit: Limit, used: number, resetsAtMs: number): Quota => ({
    limit,
    allowed: allowedOf(limit),
    used,
    resetsAtMs,
  });
  return {
    minute: quota("apiCallsPerMinute", usage.minuteCalls, usage.minuteStartMs + MINUTE_MS),
    day: quota("apiCallsPerDay", usage.dayCalls, usage.dayStartMs + DAY_MS),
  };
}

/** Negative once the quota is passed. */
export function callsLeft({ allowed, used }: Quota): number {
  return (allowed ?? Number.POSITIVE_INFINITY) - used;
}

/** The one that runs out first. When both have, the day's: waiting a minute would not help. */
export function tightest({ minute, day }: Quotas): Quota {
  return callsLeft(day) < 0 || callsLeft(day) <= callsLeft(minute) ? day : minute;
}

export function secondsToReset({ resetsAtMs }: Quota, nowMs: number): number {
  return Math.ceil((resetsAtMs - nowMs) / SECOND_MS);
}
