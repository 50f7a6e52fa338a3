import { DAY_MS } from "../durations";
import { currentEntitlement, type Entitlement } from "../plans";
import type { Invoice, Subscription } from "./records";

export const GRACE_DAYS = 7;
export const TRIAL_REMINDER_DAYS = 3;

const GRACE_MS = GRACE_DAYS * DAY_MS;

/** Until when a subscription opens its plan if nothing more is heard of it. Null when it does not. */
export function accessEndMs(
  subscription: Subscription,
  invoices: readonly Invoice[],
): number | null {
  const { state, periodEndMs, endsAtMs } = subscription;
  if (state === "ended" || state === "suspended") return null;
  // The same margin covers a renewal whose news comes late.
  const dueAtMs = state === "past_due" ? unpaidSinceMs(subscription, invoices) : periodEndMs;
  return Math.min(dueAtMs + GRACE_MS, endsAtMs ?? Number.POSITIVE_INFINITY);
}

export function paidEntitlement(
  subscriptions: readonly Subscription[],
  invoices: readonly Invoice[],
  nowMs: number,
): Entitlement | null {
  const held = subscriptions.flatMap((subscription): Entitlement[] => {
    const endsAtMs = accessEndMs(subscription, invoices);
    return endsAtMs === null ? [] : [{ source: "subscription", plan: subscription.plan, endsAtMs }];
  });
  return currentEntitlement(held, nowMs);
}

/** From the first failure since the last payment: a second unpaid month brings no second grace. */
function unpaidSinceMs({ id, periodStartMs }: Subscription, invoices: readonly Invoice[]): number {
  const own = invoices.filter(({ subscriptionId }) => subscriptionId === id);
  const lastPaidMs = Math.max(
    ...own.filter(({ state }) => state === "paid").map(({ createdAtMs }) => createdAtMs),
  );
  const unpaid = own.filter(
    ({ state, createdAtMs }) => state !== "paid" && state !== "void" && createdAtMs >= lastPaidMs,
  );
  return unpaid.length > 0 ? Math.min(...unpaid.map((each) => each.createdAtMs)) : periodStartMs;
}
