import type { Subscription } from "~/domain/billing/records";
import type { Termination } from "~/domain/billing/requests";
import { type StripeKey, withStripe } from "./client.server";
import { listSubscriptions } from "./customer.server";
import { refund } from "./refund.server";

export function fetchSubscriptions(key: StripeKey, customer: string): Promise<Subscription[]> {
  return withStripe(key, (stripe) => listSubscriptions(stripe, customer));
}

/** Skips what is already done, so it can be run again after failing halfway. Returns the refund. */
export function terminate(
  key: StripeKey,
  customer: string,
  termination: Termination,
): Promise<number> {
  const { subscription, when } = termination;
  const { id, state, endsAtMs, periodEndMs } = subscription;
  return withStripe(key, async (stripe) => {
    if (when === "now" && state !== "ended") await stripe.subscriptions.cancel(id);
    if (when === "period-end" && (endsAtMs === null || endsAtMs > periodEndMs)) {
      await stripe.subscriptions.update(id, { cancel_at_period_end: true });
    }
    return refund(stripe, customer, termination);
  });
}

/** Takes back a cancellation, which the portal and Vigie each record in their own field. */
export function resume(key: StripeKey, id: string): Promise<void> {
  return withStripe(key, async (stripe) => {
    const { cancel_at_period_end: isAtPeriodEnd } = await stripe.subscriptions.retrieve(id);
    await stripe.subscriptions.update(
      id,
      isAtPeriodEnd ? { cancel_at_period_end: false } : { cancel_at: "" },
    );
  });
}
