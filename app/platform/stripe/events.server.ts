import * as z from "zod";
import { idOf, loadSdk, type StripeKey, withStripe } from "./client.server";

/** What to subscribe the endpoint to. Any other event that names a customer works the same. */
export const STRIPE_EVENTS = [
  "checkout.session.completed",
  "customer.subscription.created",
  "customer.subscription.updated",
  "customer.subscription.deleted",
  "invoice.paid",
  "invoice.payment_failed",
  "invoice.voided",
  "charge.refunded",
  "charge.dispute.created",
  "charge.dispute.updated",
  "charge.dispute.closed",
  "refund.failed",
];

const reference = z.union([z.string(), z.object({ id: z.string() })]).nullish();

/** Nothing else is read from an event: by the time it arrives, the rest may be false. */
const eventSchema = z.object({
  id: z.string(),
  data: z.object({ object: z.object({ customer: reference, charge: reference }) }),
});

export type StripeEvent = z.output<typeof eventSchema>;

/** Null unless Stripe signed these very bytes in the last five minutes. */
export async function verifyEvent(
  webhookSecret: string,
  bytes: Uint8Array,
  signature: string,
): Promise<StripeEvent | null> {
  const Sdk = await loadSdk();
  const body = new TextDecoder().decode(bytes);
  const event = await Sdk.webhooks
    .constructEventAsync(
      body,
      signature,
      webhookSecret,
      undefined,
      Sdk.createSubtleCryptoProvider(),
    )
    .catch(() => null);
  return eventSchema.safeParse(event).data ?? null;
}

/** A dispute or a refund only names its charge. */
export async function customerOf(key: StripeKey, { data }: StripeEvent): Promise<string | null> {
  const customer = idOf(data.object.customer);
  const charge = idOf(data.object.charge);
  if (customer || !charge) return customer;
  return withStripe(key, async (stripe) => idOf((await stripe.charges.retrieve(charge)).customer));
}
