import type Stripe from "stripe";
import { sumOf } from "~/domain/billing/amounts";
import type { CustomerState, Subscription } from "~/domain/billing/records";
import { everyItem, idOf, type StripeKey, withStripe } from "./client.server";
import { type Losses, toInvoice, toSubscription, withholdsMoney } from "./translate.server";

export function createCustomer(
  key: StripeKey,
  member: { id: string; email: string },
): Promise<string> {
  return withStripe(key, async (stripe) => {
    const { id } = await stripe.customers.create(
      { email: member.email, preferred_locales: ["fr"], metadata: { vigie_user: member.id } },
      { idempotencyKey: `customer-${member.id}` },
    );
    return id;
  });
}

/** Three calls, and one or two more for each payment that was refunded or disputed. */
export function fetchCustomer(key: StripeKey, customer: string): Promise<CustomerState> {
  return withStripe(key, async (stripe) => {
    const [subscriptions, invoices, charges] = await Promise.all([
      listSubscriptions(stripe, customer),
      everyItem(stripe.invoices.list({ customer, limit: 100 })),
      listCharges(stripe, customer),
    ]);
    const troubled = charges.filter((charge) => charge.amount_refunded > 0 || charge.disputed);
    const losses = await Promise.all(troubled.map((charge) => readLosses(stripe, charge)));
    const lossesOf = (id: string): Losses[] => losses.filter(({ invoiceId }) => invoiceId === id);
    const emails = [
      ...invoices.map((invoice) => invoice.customer_email),
      ...charges.map((charge) => charge.billing_details?.email),
    ];
    return {
      subscriptions,
      invoices: invoices.flatMap((invoice) => toInvoice(invoice, lossesOf(invoice.id)) ?? []),
      billingEmails: distinct(emails),
      cardFingerprints: distinct(
        charges.map((charge) => charge.payment_method_details?.card?.fingerprint),
      ),
    };
  });
}

export async function listSubscriptions(stripe: Stripe, customer: string): Promise<Subscription[]> {
  const all = await everyItem(stripe.subscriptions.list({ customer, status: "all", limit: 100 }));
  return all.flatMap((subscription) => toSubscription(subscription) ?? []);
}

export async function listCharges(stripe: Stripe, customer: string): Promise<Stripe.Charge[]> {
  const all = await everyItem(stripe.charges.list({ customer, limit: 100 }));
  return all.filter(({ status }) => status !== "failed");
}

/** A charge does not name its invoice: the way there is through its PaymentIntent. */
export async function invoiceIdOf(stripe: Stripe, charge: Stripe.Charge): Promise<string | null> {
  const intent = idOf(charge.payment_intent);
  if (!intent) return null;
  const payment = { type: "payment_intent", payment_intent: intent } as const;
  const { data } = await stripe.invoicePayments.list({ payment });
  return idOf(data[0]?.invoice);
}

async function readLosses(
  stripe: Stripe,
  charge: Stripe.Charge,
): Promise<Losses & { invoiceId: string | null }> {
  const disputes = charge.disputed ? (await stripe.disputes.list({ charge: charge.id })).data : [];
  return {
    invoiceId: await invoiceIdOf(stripe, charge),
    refundedCents: charge.amount_refunded ?? 0,
    disputedCents: sumOf(disputes.filter(withholdsMoney), ({ amount }) => amount),
  };
}

function distinct(values: (string | null | undefined)[]): string[] {
  return [...new Set(values.flatMap((value) => value || []))];
}
