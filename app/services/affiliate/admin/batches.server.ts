import { and, eq, exists, gt, inArray, isNull, lte, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { AFFILIATE } from "~/copy/affiliate";
import { users } from "~db/schema/accounts";
import { commissionEntries, payoutBatches } from "~db/schema/commissions";
import { audit } from "../../audit/record.server";
import { commit, guard, type Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { ADMIN_ONLY } from "../../policy.server";
import { Refusal } from "../../refusal";
import { sumWhere } from "../../sql.server";

const { userId, amountCents, batchId, payableAtMs } = commissionEntries;

export const batchInput = z.object({ batchId: z.number(AFFILIATE.batchClosed).int() });

/**
 * The entries that a batch made now would take: those past their hold, of each affiliate whose
 * sum is above zero. A debt left by a refund after payout waits for the next commissions, and
 * the balance of a suspended account for its return.
 */
export function entersBatch({ db, nowMs }: Runtime): SQL | undefined {
  const isFree = and(isNull(batchId), lte(payableAtMs, nowMs));
  const creditors = db
    .select({ userId })
    .from(commissionEntries)
    .innerJoin(users, eq(users.id, userId))
    .where(and(isFree, isNull(users.suspendedAtMs)))
    .groupBy(userId)
    .having(gt(sumWhere(amountCents), 0));
  return and(isFree, inArray(userId, creditors));
}

/** An entry belongs to one batch at most, so two admins at once cannot both take it. */
export const createBatch = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  run(ctx) {
    const { db, nowMs } = ctx;
    const payable = db.select().from(commissionEntries).where(entersBatch(ctx));
    return commit(ctx, [
      guard(ctx, exists(payable), new Refusal("conflict", AFFILIATE.nothingPayable)),
      db.insert(payoutBatches).values({ createdAtMs: nowMs }),
      db
        .update(commissionEntries)
        .set({ batchId: sql`(select max(id) from ${payoutBatches})` })
        .where(entersBatch(ctx)),
      audit(ctx, "payout.created"),
    ]);
  },
});

export const markBatchPaid = defineService({
  policy: ADMIN_ONLY,
  input: batchInput,
  run: (ctx, { batchId: id }) =>
    commit(ctx, [
      requireOpen(ctx, id),
      ctx.db.update(payoutBatches).set({ paidAtMs: ctx.nowMs }).where(eq(payoutBatches.id, id)),
      audit(ctx, "payout.paid", { detail: `n° ${id}` }),
    ]),
});

export const cancelBatch = defineService({
  policy: ADMIN_ONLY,
  input: batchInput,
  run: (ctx, { batchId: id }) =>
    commit(ctx, [
      requireOpen(ctx, id),
      ctx.db.update(commissionEntries).set({ batchId: null }).where(eq(batchId, id)),
      ctx.db.delete(payoutBatches).where(eq(payoutBatches.id, id)),
      audit(ctx, "payout.cancelled", { detail: `n° ${id}` }),
    ]),
});

function requireOpen(runtime: Runtime, id: number): Write {
  const open = runtime.db
    .select()
    .from(payoutBatches)
    .where(and(eq(payoutBatches.id, id), isNull(payoutBatches.paidAtMs)));
  return guard(runtime, exists(open), new Refusal("conflict", AFFILIATE.batchClosed));
}
