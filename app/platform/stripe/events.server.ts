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

/** Whether Stripe signed these very bytes in the last five minutes. */
export async function isFromStripe(
  webhookSecret: string,
  bytes: Uint8Array,
  signature: string,
): Promise<boolean> {
  const Sdk = await loadSdk();
  const { signature: checker, DEFAULT_TOLERANCE } = Sdk.webhooks;
  const isSigned = await checker
    ?.verifyHeaderAsync(
      new TextDecoder().decode(bytes),
      signature,
      webhookSecret,
      DEFAULT_TOLERANCE,
      Sdk.createSubtleCryptoProvider(),
    )
    .catch(() => false);
  return isSigned === true;
}

export async function readStripeEvent(bytes: Uint8Array): Promise<StripeEvent | null> {
  const json = await new Response(new TextDecoder().decode(bytes)).json().catch(() => null);
  return eventSchema.safeParse(json).data ?? null;
}

/** A dispute or a refund only names its charge. */
export async function customerOf(key: StripeKey, { data }: StripeEvent): Promise<string | null> {
  const customer = idOf(data.object.customer);
  const charge = idOf(data.object.charge);
  if (customer || !charge) return customer;
  return withStripe(key, async (stripe) => idOf((await stripe.charges.retrieve(charge)).customer));
}
