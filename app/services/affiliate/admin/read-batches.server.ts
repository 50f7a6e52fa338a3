import { and, countDistinct, desc, eq, gt, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { ERRORS } from "~/copy/errors";
import { users } from "~db/schema/accounts";
import { affiliateAccounts, commissionEntries, payoutBatches } from "~db/schema/commissions";
import { defineService } from "../../define.server";
import { PAGE_SIZE, pageField, toPage } from "../../paging";
import { ADMIN_ONLY } from "../../policy.server";
import { Refusal } from "../../refusal";
import { sumWhere } from "../../sql.server";
import { toPayee } from "../payee.server";
import { batchInput, entersBatch } from "./batches.server";

const { userId, amountCents, batchId, payableAtMs } = commissionEntries;
const { payeeName, encryptedIban } = affiliateAccounts;
const itsAccount = eq(affiliateAccounts.userId, userId);

export const listBatches = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  async run(ctx, { page }) {
    const { db, nowMs } = ctx;
    const totals = {
      cents: sumWhere(amountCents),
      affiliates: countDistinct(userId),
      withoutIban: countDistinct(sql`iif(${encryptedIban} is null, ${userId}, null)`),
    };
    const { id, createdAtMs, paidAtMs } = payoutBatches;
    const [batches, [payable], [held]] = await db.batch([
      db
        .select({ id, createdAtMs, paidAtMs, ...totals })
        .from(payoutBatches)
        .innerJoin(commissionEntries, eq(batchId, id))
        .leftJoin(affiliateAccounts, itsAccount)
        .groupBy(id)
        .orderBy(desc(id))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      db
        .select(totals)
        .from(commissionEntries)
        .leftJoin(affiliateAccounts, itsAccount)
        .where(entersBatch(ctx)),
      db
        .select({ cents: totals.cents })
        .from(commissionEntries)
        .where(and(isNull(batchId), gt(payableAtMs, nowMs))),
    ]);
    if (!payable || !held) throw new Error("A sum gave no row.");
    return { batches: toPage(batches, page), payable, heldCents: held.cents };
  },
});

export type BatchList = Awaited<ReturnType<typeof listBatches>>;

/** One transfer for each affiliate. */
export const readBatch = defineService({
  policy: ADMIN_ONLY,
  input: batchInput,
  explainInvalid: () => new Refusal("not_found", ERRORS.notFound),
  async run(ctx, { batchId: id }) {
    const { db } = ctx;
    const [[batch], rows] = await db.batch([
      db.select().from(payoutBatches).where(eq(payoutBatches.id, id)),
      db
        .select({
          userId,
          email: users.email,
          payeeName,
          encryptedIban,
          cents: sumWhere(amountCents),
        })
        .from(commissionEntries)
        .leftJoin(users, eq(users.id, userId))
        .leftJoin(affiliateAccounts, itsAccount)
        .where(eq(batchId, id))
        .groupBy(userId),
    ]);
    if (!batch) throw new Refusal("not_found", ERRORS.notFound);
    const transfers = rows.map((row) => ({
      email: row.email,
      cents: row.cents,
      ...toPayee(ctx, row),
    }));
    return { ...batch, transfers };
  },
});
