import { inArray, lte } from "drizzle-orm";
import { enqueue, type Job } from "~/platform/queue.server";
import { billingCustomers, contractRequests } from "~db/schema/billing";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { RETRY_MS } from "./sync/sync-customer.server";

/** Each minute, so 144,000 a day: five calls a second, a fraction of what Stripe allows. */
const CUSTOMERS_PER_SWEEP = 100;
const REQUESTS_PER_SWEEP = 20;

/** Enqueues the daily reading of each customer, and whatever an outage has left undone. */
export const sweepBilling = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, bindings, config, nowMs }) {
    const dueCustomers = db
      .select({ id: billingCustomers.id })
      .from(billingCustomers)
      .where(lte(billingCustomers.syncDueAtMs, nowMs))
      .orderBy(billingCustomers.syncDueAtMs)
      .limit(config.stripe ? CUSTOMERS_PER_SWEEP : 0);
    const [customers, requests] = await db.batch([
      db
        .update(billingCustomers)
        .set({ syncDueAtMs: nowMs + RETRY_MS })
        .where(inArray(billingCustomers.id, dueCustomers))
        .returning({ id: billingCustomers.id }),
      db
        .select({ id: contractRequests.id })
        .from(contractRequests)
        .where(lte(contractRequests.dueAtMs, nowMs))
        .orderBy(contractRequests.dueAtMs)
        .limit(REQUESTS_PER_SWEEP),
    ]);
    await enqueue(bindings.FEEDS, [
      ...requests.map(({ id }): Job => ({ kind: "carry-out-request", id })),
      ...customers.map(({ id }): Job => ({ kind: "sync-customer", id })),
    ]);
  },
});
