import { and, count, eq, exists, gt, gte, lt, sql } from "drizzle-orm";
import * as z from "zod";
import { type FinanceMonth, financeMonth } from "~/domain/billing/finances";
import { addMonths, lastMonths, monthOf, monthStartMs } from "~/domain/billing/months";
import { users } from "~db/schema/accounts";
import { billingInvoices, billingLosses, recurringMoves } from "~db/schema/billing";
import { commissionEntries, payoutBatches } from "~db/schema/commissions";
import { defineService } from "../define.server";
import { ADMIN_ONLY } from "../policy.server";
import { monthOfColumn, sumWhere } from "../sql.server";

/** The last `months` months, oldest first, in one round trip. Only payments make revenue. */
export const monthlyFinances = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ months: z.number().int().min(1).max(120).catch(12) }),
  async run({ db, nowMs }, { months }): Promise<FinanceMonth[]> {
    const fromMs = addMonths(monthStartMs(monthOf(nowMs)), 1 - months);
    const { deltaCents, deltaPayers } = recurringMoves;
    const { paidAtMs, paidCents, paidTaxCents, totalCents, createdAtMs } = billingInvoices;
    const { amountCents: lostCents, kind: lossKind } = billingLosses;
    const payment = db
      .select({ one: sql`1` })
      .from(billingInvoices)
      .where(and(eq(billingInvoices.userId, users.id), gt(paidCents, 0)));

    const [moves, trials, payments, losses, failures, commissions, payouts] = await db.batch([
      db
        .select({
          month: monthOfColumn(recurringMoves.atMs),
          cents: sumWhere(deltaCents),
          gained: sumWhere(sql`1`, gt(deltaPayers, 0)),
          lost: sumWhere(sql`1`, lt(deltaPayers, 0)),
        })
        .from(recurringMoves)
        .groupBy(({ month }) => month),
      db
        .select({
          month: monthOfColumn(users.confirmedAtMs),
          begun: count(),
          converted: sumWhere(sql`1`, exists(payment)),
        })
        .from(users)
        .where(gte(users.confirmedAtMs, fromMs))
        .groupBy(({ month }) => month),
      db
        .select({
          month: monthOfColumn(paidAtMs),
          cents: sumWhere(paidCents),
          taxCents: sumWhere(paidTaxCents),
        })
        .from(billingInvoices)
        .where(gte(paidAtMs, fromMs))
        .groupBy(({ month }) => month),
      db
        .select({
          month: monthOfColumn(billingLosses.atMs),
          refundedCents: sumWhere(lostCents, eq(lossKind, "refund")),
          disputedCents: sumWhere(lostCents, eq(lossKind, "dispute")),
          taxCents: sumWhere(billingLosses.taxCents),
        })
        .from(billingLosses)
        .where(gte(billingLosses.atMs, fromMs))
        .groupBy(({ month }) => month),
      db
        .select({ month: monthOfColumn(createdAtMs), count: count(), cents: sumWhere(totalCents) })
        .from(billingInvoices)
        .where(and(eq(billingInvoices.hasFailed, true), gte(createdAtMs, fromMs)))
        .groupBy(({ month }) => month),
      db
        .select({
          month: monthOfColumn(commissionEntries.createdAtMs),
          cents: sumWhere(commissionEntries.amountCents),
        })
        .from(commissionEntries)
        .groupBy(({ month }) => month),
      db
        .select({
          month: monthOfColumn(payoutBatches.paidAtMs),
          cents: sumWhere(commissionEntries.amountCents),
        })
        .from(payoutBatches)
        .innerJoin(commissionEntries, eq(commissionEntries.batchId, payoutBatches.id))
        .where(gt(payoutBatches.paidAtMs, 0))
        .groupBy(({ month }) => month),
    ]);
    const facts = { moves, trials, payments, losses, failures, commissions, payouts };
    return lastMonths(months, nowMs).map((month) => financeMonth(facts, month));
  },
});
