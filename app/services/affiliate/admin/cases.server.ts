import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { AFFILIATE } from "~/copy/affiliate";
import { FIELDS } from "~/copy/errors";
import { DECISIONS } from "~/domain/affiliate/self-referral";
import { users } from "~db/schema/accounts";
import { billingCustomers } from "~db/schema/billing";
import { affiliatePayers } from "~db/schema/commissions";
import { audit } from "../../audit/record.server";
import { markDue } from "../../billing/sync/mark-due.server";
import { commit } from "../../commit.server";
import { defineService } from "../../define.server";
import { pageField, readPage } from "../../paging";
import { ADMIN_ONLY } from "../../policy.server";
import { Refusal } from "../../refusal";

const { customerId, suspicion, decision, firstPaidAtMs } = affiliatePayers;

/** Those without a decision come first. */
export const listCases = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  run({ db }, { page }) {
    const referred = alias(users, "referred");
    const cases = db
      .select({
        customerId,
        suspicion,
        decision,
        firstPaidAtMs,
        affiliateEmail: users.email,
        referredEmail: referred.email,
      })
      .from(affiliatePayers)
      .innerJoin(billingCustomers, eq(billingCustomers.id, customerId))
      .leftJoin(users, eq(users.id, affiliatePayers.userId))
      .leftJoin(referred, eq(referred.id, billingCustomers.userId))
      .where(isNotNull(suspicion))
      .orderBy(sql`${decision} is not null`, desc(firstPaidAtMs));
    return readPage(cases, page);
  },
});

/** A decision can be changed. The ledger follows at the customer's next reading, enqueued here. */
export const decideCase = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    customerId: z.string(AFFILIATE.unknownCase),
    decision: z.enum(DECISIONS, FIELDS.unknownChoice),
  }),
  async run(ctx, { customerId: id, decision: chosen }) {
    const { db } = ctx;
    const isThis = and(eq(customerId, id), isNotNull(suspicion));
    const [payer] = await db.select().from(affiliatePayers).where(isThis);
    if (!payer) throw new Refusal("not_found", AFFILIATE.unknownCase);
    await commit(ctx, [
      db.update(affiliatePayers).set({ decision: chosen }).where(isThis),
      { statement: markDue(ctx, eq(billingCustomers.id, id)), job: { kind: "sync-customer", id } },
      audit(ctx, `affiliate.case-${chosen}`, { subjectId: payer.userId }),
    ]);
  },
});
