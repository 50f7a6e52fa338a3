import { and, eq, notExists } from "drizzle-orm";
import * as z from "zod";
import { BILLING } from "~/copy/billing";
import { logError } from "~/platform/log.server";
import { customerOf, isFromStripe, readStripeEvent } from "~/platform/stripe/events.server";
import { billingCustomers, stripeEvents } from "~db/schema/billing";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { askStripe, requireStripe } from "./stripe-key.server";
import { markDue } from "./sync/mark-due.server";
import { syncCustomer } from "./sync/sync-customer.server";

export type EventStatus = "applied" | "queued" | "duplicate" | "ignored";

/** Open to all: the signature is the credential. */
export const receiveStripeEvent = defineService({
  policy: { role: "anyone" },
  input: z.object({ bytes: z.custom<Uint8Array>(), signature: z.string() }),
  async run(ctx, { bytes, signature }): Promise<EventStatus> {
    const { db, nowMs } = ctx;
    if (!(await isFromStripe(requireStripe(ctx).webhookSecret, bytes, signature))) {
      throw new Refusal("invalid", BILLING.badSignature);
    }
    const event = await readStripeEvent(bytes);
    if (!event) throw new Refusal("invalid", BILLING.unreadableEvent);
    const customerId = await askStripe(ctx, (keys) => customerOf(keys, event));
    if (!customerId) return "ignored";

    // One batch, so that an event is never noted as seen without its work being due.
    const seen = db.select().from(stripeEvents).where(eq(stripeEvents.id, event.id));
    const [, [isNew]] = await db.batch([
      markDue(ctx, and(eq(billingCustomers.id, customerId), notExists(seen))),
      db
        .insert(stripeEvents)
        .values({ id: event.id, receivedAtMs: nowMs })
        .onConflictDoNothing()
        .returning(),
    ]);
    if (!isNew) return "duplicate";

    // Checkout waits for this answer before sending the member back, who then finds their plan.
    try {
      return (await syncCustomer(ctx, customerId)) ? "applied" : "ignored";
    } catch (error) {
      logError("Reading a customer from Stripe failed", ctx.requestId, error);
      return "queued";
    }
  },
});
