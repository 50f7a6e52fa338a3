import { and, eq, lte } from "drizzle-orm";
import * as z from "zod";
import { terminations } from "~/domain/billing/requests";
import { closeCheckout } from "~/platform/stripe/hosted-pages.server";
import { fetchSubscriptions, terminate } from "~/platform/stripe/subscriptions.server";
import { contractRequests } from "~db/schema/billing";
import { commit } from "../../commit.server";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { type Customer, findCustomer } from "../customer.server";
import { queueNotice } from "../queue-notice.server";
import { requireStripe } from "../stripe-key.server";
import { RETRY_MS, syncCustomer } from "../sync/sync-customer.server";
import type { ContractRequest } from "./receipt.server";

type Result = Pick<ContractRequest, "outcome" | "endsAtMs" | "refundedCents">;

const NO_CONTRACT: Result = { outcome: "no-contract", endsAtMs: null, refundedCents: 0 };

/** A failure leaves the request due a little later, without limit. */
export const carryOutRequest = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const { db, nowMs } = ctx;
    const isThis = eq(contractRequests.id, id);
    const [request] = await db
      .update(contractRequests)
      .set({ dueAtMs: nowMs + RETRY_MS })
      .where(and(isThis, lte(contractRequests.dueAtMs, nowMs)))
      .returning();
    if (!request?.userId) return;

    const customer = await findCustomer(ctx, request.userId);
    // Only the key can end what was begun with it: the request waits for its return.
    if (customer && !ctx.config.stripe) return;
    const result = customer ? await endContracts(ctx, request, customer) : NO_CONTRACT;
    await commit(ctx, [
      db
        .update(contractRequests)
        .set({ ...result, dueAtMs: null })
        .where(isThis),
      ...(request.email ? [queueNotice(ctx, "request-done", id)] : []),
    ]);
  },
});

async function endContracts(
  ctx: Context,
  { kind, requestedAtMs }: ContractRequest,
  customer: Customer,
): Promise<Result> {
  const keys = requireStripe(ctx);
  if (kind === "erasure" && customer.checkoutId) await closeCheckout(keys, customer.checkoutId);
  const due = terminations(kind, requestedAtMs, await fetchSubscriptions(keys, customer.id));
  let refundedCents = 0;
  for (const termination of due) refundedCents += await terminate(keys, customer.id, termination);

  const [main] = due;
  if (!main) return NO_CONTRACT;
  const state = await syncCustomer(ctx, customer.id);
  const after = state?.subscriptions.find(({ id }) => id === main.subscription.id);
  const outcome = main.when === "now" ? "ended" : "scheduled";
  return { outcome, endsAtMs: after?.endsAtMs ?? null, refundedCents };
}
