import { DAY_MS } from "../durations";
import type { Entitlement } from "../plans";
import { TRIAL_REMINDER_DAYS } from "./access";
import type { Subscription } from "./records";

export type Standing =
  | { kind: "ending"; entitlement: Entitlement }
  | { kind: "lapsed" }
  | { kind: "unpaid"; openUntilMs: number | null };

/** What a member must be told of their plan, if anything. */
export function standingOf(
  entitlement: Entitlement | null,
  subscriptionState: Subscription["state"] | null,
  nowMs: number,
): Standing | null {
  if (subscriptionState === "past_due" || subscriptionState === "suspended") {
    return { kind: "unpaid", openUntilMs: entitlement?.endsAtMs ?? null };
  }
  if (!entitlement) return { kind: "lapsed" };
  const endsSoon = entitlement.endsAtMs - nowMs <= TRIAL_REMINDER_DAYS * DAY_MS;
  return endsSoon && subscriptionState === null ? { kind: "ending", entitlement } : null;
}
