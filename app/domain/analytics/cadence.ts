import { DAY_MS, MINUTE_MS, SECOND_MS } from "../durations";

/** A count reads every member's rows. A second a member keeps the daily cost level as a site grows. */
export function countingPauseMs(members: number): number {
  return Math.min(Math.max(members * SECOND_MS, 5 * MINUTE_MS), DAY_MS);
}
