import type Stripe from "stripe";
import { servedCents } from "~/domain/billing/days-served";
import type { Termination } from "~/domain/billing/requests";
import { everyItem, idOf, toMs } from "./client.server";
import { invoiceIdOf, listCharges } from "./customer.server";

/** Gives back what a termination owes, less what an earlier try gave. Returns the whole of it. */
export async function refund(
  stripe: Stripe,
  customer: string,
  termination: Termination,
): Promise<number> {
  const { subscription, refundFromMs } = termination;
  if (refundFromMs === null) return 0;
  const all = await everyItem(
    stripe.invoices.list({ customer, subscription: subscription.id, limit: 100 }),
  );
  const invoices = all.filter(({ created }) => (toMs(created) ?? 0) >= refundFromMs);
  const paid = invoices.filter(({ status }) => status === "paid");
  const ids = invoices.map(idOf);

  let dueCents = servedCents(
    paid.map(({ created, total }) => ({ createdAtMs: toMs(created) ?? 0, totalCents: total })),
    termination,
  );
  let refundedCents = 0;
  for (const charge of await listCharges(stripe, customer)) {
    // The bank already holds the money of a disputed charge.
    if (charge.disputed || !ids.includes(await invoiceIdOf(stripe, charge))) continue;
    const keptCents = Math.min(dueCents, charge.amount);
    await refundAllBut(stripe, charge, keptCents);
    dueCents -= keptCents;
    refundedCents += charge.amount - keptCents;
  }
  await restoreBalance(stripe, customer, paid, dueCents);
  return refundedCents;
}

async function refundAllBut(
  stripe: Stripe,
  charge: Stripe.Charge,
  keptCents: number,
): Promise<void> {
  const amount = charge.amount - keptCents - (charge.amount_refunded ?? 0);
  if (amount <= 0) return;
  // Stripe never refunds more than is left, but two requests at once could each refund a part.
  await stripe.refunds.create(
    { charge: charge.id, amount, reason: "requested_by_customer" },
    keptCents > 0 ? { idempotencyKey: `refund-${charge.id}-${amount}` } : undefined,
  );
}

/**
 * A downgrade turns a payment into credit, which must not outlive that payment's refund; and credit
 * that was spent comes back. `invoices` are newest first, and a credit is a negative balance.
 */
async function restoreBalance(
  stripe: Stripe,
  customer: string,
  invoices: readonly Stripe.Invoice[],
  dueCents: number,
): Promise<void> {
  const before = invoices.at(-1)?.starting_balance ?? 0;
  if (invoices.every(({ ending_balance }) => (ending_balance ?? before) === before)) return;
  await stripe.customers.update(customer, { balance: before + dueCents });
}
