import type Stripe from "stripe";
import type { Subscription } from "~/domain/billing/records";
import type { Termination } from "~/domain/billing/requests";
import { everyItem, idOf, type StripeKey, toMs, withStripe } from "./client.server";
import { invoiceIdOf, listCharges, listSubscriptions } from "./customer.server";

export function fetchSubscriptions(key: StripeKey, customer: string): Promise<Subscription[]> {
  return withStripe(key, (stripe) => listSubscriptions(stripe, customer));
}

/** Skips what is already done, so it can be run again after failing halfway. Returns the refund. */
export function terminate(
  key: StripeKey,
  customer: string,
  { subscription: { id, state, endsAtMs, periodEndMs }, when, refundFromMs }: Termination,
): Promise<number> {
  return withStripe(key, async (stripe) => {
    if (when === "now" && state !== "ended") await stripe.subscriptions.cancel(id);
    if (when === "period-end" && (endsAtMs === null || endsAtMs > periodEndMs)) {
      await stripe.subscriptions.update(id, { cancel_at_period_end: true });
    }
    return refundFromMs === null ? 0 : refundSince(stripe, customer, id, refundFromMs);
  });
}

async function refundSince(
  stripe: Stripe,
  customer: string,
  subscription: string,
  fromMs: number,
): Promise<number> {
  const invoices = await everyItem(stripe.invoices.list({ customer, subscription, limit: 100 }));
  const ids = invoices.filter(({ created }) => (toMs(created) ?? 0) >= fromMs).map(idOf);
  let refundedCents = 0;
  for (const charge of await listCharges(stripe, customer)) {
    // The bank already holds the money of a disputed charge.
    if (charge.disputed || !ids.includes(await invoiceIdOf(stripe, charge))) continue;
    // Without an amount, Stripe refunds what is left and never more.
    if ((charge.amount_refunded ?? 0) < charge.amount) {
      await stripe.refunds.create({ charge: charge.id, reason: "requested_by_customer" });
    }
    refundedCents += charge.amount;
  }
  return refundedCents;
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
