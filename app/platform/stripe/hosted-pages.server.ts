import type Stripe from "stripe";
import type { Subscription } from "~/domain/billing/records";
import { DAY_MS, HOUR_MS, SECOND_MS } from "~/domain/durations";
import type { PlanId } from "~/domain/plans";
import { OutboundError } from "../outbound.server";
import { ensureCatalogue, ensurePrice, findPortal } from "./catalogue.server";
import { type StripeKey, withStripe } from "./client.server";

export interface Order {
  customer: string;
  userId: string;
  plan: PlanId;
  nowMs: number;
  /** The end of the member's own trial, before which nothing is charged. */
  trialEndMs: number | null;
  /** Shown beside the button that pays. */
  notice: string;
  successUrl: string;
  cancelUrl: string;
}

/** Checkout refuses a `trial_end` less than 48 hours away. */
const MIN_TRIAL_END_MS = 49 * HOUR_MS;

export function createCheckout(key: StripeKey, order: Order): Promise<{ id: string; url: string }> {
  return withStripe(key, async (stripe) => {
    const { price } = await ensurePrice(stripe, order.plan);
    const { id, url } = await stripe.checkout.sessions.create({
      mode: "subscription",
      customer: order.customer,
      client_reference_id: order.userId,
      line_items: [{ price: price.id, quantity: 1 }],
      subscription_data: trialOf(order),
      automatic_tax: { enabled: true },
      customer_update: { address: "auto", name: "auto" },
      locale: "fr",
      custom_text: { submit: { message: order.notice } },
      success_url: order.successUrl,
      cancel_url: order.cancelUrl,
    });
    if (!url) throw new OutboundError("malformed", "Stripe: a Checkout session without an address");
    return { id, url };
  });
}

function trialOf({
  trialEndMs,
  nowMs,
}: Order): Stripe.Checkout.SessionCreateParams["subscription_data"] {
  if (trialEndMs === null || trialEndMs <= nowMs) return undefined;
  const leftMs = trialEndMs - nowMs;
  if (leftMs >= MIN_TRIAL_END_MS) return { trial_end: Math.ceil(trialEndMs / SECOND_MS) };
  return { trial_period_days: Math.ceil(leftMs / DAY_MS) };
}

export async function closeCheckout(key: StripeKey, id: string): Promise<void> {
  try {
    await withStripe(key, (stripe) => stripe.checkout.sessions.expire(id));
  } catch (error) {
    // Stripe refuses to expire a session that is paid or has expired by itself.
    if (!(error instanceof OutboundError && error.problem === "refused")) throw error;
  }
}

export interface PortalVisit {
  customer: string;
  returnUrl: string;
  /** Opens on the confirmation of this change, where Stripe shows the prorated amount. */
  change?: { subscription: Subscription; plan: PlanId };
}

export function createPortalVisit(key: StripeKey, visit: PortalVisit): Promise<string> {
  return withStripe(key, async (stripe) => {
    const { url } = await stripe.billingPortal.sessions.create({
      customer: visit.customer,
      // Stripe's default configuration allows no change of plan.
      configuration: (await findPortal(stripe)) ?? (await ensureCatalogue(stripe)).portal.id,
      flow_data: await flowOf(stripe, visit),
      locale: "fr",
      return_url: visit.returnUrl,
    });
    return url;
  });
}

async function flowOf(
  stripe: Stripe,
  { change, returnUrl }: PortalVisit,
): Promise<Stripe.BillingPortal.SessionCreateParams["flow_data"]> {
  if (!change) return undefined;
  const { price } = await ensurePrice(stripe, change.plan);
  const { id, itemId } = change.subscription;
  return {
    type: "subscription_update_confirm",
    subscription_update_confirm: {
      subscription: id,
      items: [{ id: itemId, price: price.id, quantity: 1 }],
    },
    after_completion: { type: "redirect", redirect: { return_url: returnUrl } },
  };
}
