import { and, eq, exists, sql } from "drizzle-orm";
import * as z from "zod";
import { BILLING } from "~/copy/billing";
import { type CustomerState, liveSubscription } from "~/domain/billing/records";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { fetchCustomer } from "~/platform/stripe/customer.server";
import { billingCustomers } from "~db/schema/billing";
import { commissionWrites } from "../../affiliate/commission-writes.server";
import { commitUnless, guard, type Write } from "../../commit.server";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { Refusal } from "../../refusal";
import { requireStripe } from "../stripe-key.server";
import { bookWrites } from "./book-writes.server";
import { type Known, readKnown } from "./known.server";
import { memberWrites } from "./member-writes.server";

/** If the work dies halfway, the sweep starts it again after this long. */
export const RETRY_MS = 5 * MINUTE_MS;
/** A payment can be disputed for months. After that, a former customer is read once a month. */
const DORMANT_AFTER_MS = 180 * DAY_MS;

/**
 * Reads a customer whole from Stripe, and makes access, books and commissions agree with it in one
 * batch. Events only say whom to read, so their order and number cannot matter.
 */
export async function syncCustomer(ctx: Context, id: string): Promise<CustomerState | null> {
  const keys = requireStripe(ctx);
  const [customer] = await ctx.db
    .update(billingCustomers)
    .set({ lastTicket: sql`${billingCustomers.lastTicket} + 1`, syncDueAtMs: ctx.nowMs + RETRY_MS })
    .where(eq(billingCustomers.id, id))
    .returning();
  if (!customer) return null;

  const ticket = customer.lastTicket;
  const state = await fetchCustomer(keys, id);
  const overtaken = new Refusal("conflict", BILLING.down);
  // Each further turn means that an earlier ticket was applied meanwhile, so the loop ends.
  for (;;) {
    const known = await readKnown(ctx, customer, state);
    if (known.appliedTicket > ticket) return state;
    const isSaved = await commitUnless(ctx, overtaken, [
      ...takeTurn(ctx, known, ticket, state, overtaken),
      ...bookWrites(ctx, known, state),
      ...memberWrites(ctx, known, state),
      ...commissionWrites(ctx, known, state),
    ]);
    if (isSaved) return state;
  }
}

function takeTurn(
  ctx: Context,
  known: Known,
  ticket: number,
  { subscriptions, invoices }: CustomerState,
  overtaken: Refusal,
): Write[] {
  const { db, nowMs } = ctx;
  const isThis = eq(billingCustomers.id, known.customerId);
  const unchanged = db
    .select()
    .from(billingCustomers)
    .where(and(isThis, eq(billingCustomers.appliedTicket, known.appliedTicket)));
  const isRecent = invoices.some(({ createdAtMs }) => createdAtMs > nowMs - DORMANT_AFTER_MS);
  const isDormant = invoices.length > 0 && !isRecent && !liveSubscription(subscriptions);
  const syncDueAtMs = nowMs + (isDormant ? 30 : 1) * DAY_MS;
  return [
    guard(ctx, exists(unchanged), overtaken),
    db.update(billingCustomers).set({ appliedTicket: ticket }).where(isThis),
    // A later ticket may yet fail: its retry must stay due.
    db
      .update(billingCustomers)
      .set({ syncDueAtMs })
      .where(and(isThis, eq(billingCustomers.lastTicket, ticket))),
  ];
}

export const reconcileCustomer = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    await syncCustomer(ctx, id);
  },
});
