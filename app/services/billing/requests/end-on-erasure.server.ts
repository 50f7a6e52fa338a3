import { and, eq, notExists } from "drizzle-orm";
import { billingCustomers, contractRequests } from "~db/schema/billing";
import type { Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { newRequest } from "./file.server";

/**
 * For the batch that erases an account. Its subscription is ended straight after, and the sweep
 * tries until Stripe answers, so an outage neither blocks the erasure nor leaves a card charged.
 */
export function endSubscriptionOnErasure({ db, nowMs }: Runtime, userId: string): Write[] {
  const request = newRequest(nowMs, { kind: "erasure", userId, name: null, email: null });
  const { id } = request;
  const customer = db.select().from(billingCustomers).where(eq(billingCustomers.userId, userId));
  return [
    {
      statement: db
        .insert(contractRequests)
        .values({ ...request, confirmedAtMs: nowMs, dueAtMs: nowMs }),
      job: { kind: "carry-out-request", id },
    },
    // Nothing is kept of someone who never came near a payment.
    db.delete(contractRequests).where(and(eq(contractRequests.id, id), notExists(customer))),
  ];
}
