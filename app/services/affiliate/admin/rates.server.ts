import { and, eq, isNotNull } from "drizzle-orm";
import * as z from "zod";
import { AFFILIATE } from "~/copy/affiliate";
import { users } from "~db/schema/accounts";
import { affiliateAccounts } from "~db/schema/commissions";
import { audit } from "../../audit/record.server";
import { commit } from "../../commit.server";
import { defineService } from "../../define.server";
import { emailField, numberField } from "../../fields";
import { pageField, readPage } from "../../paging";
import { ADMIN_ONLY } from "../../policy.server";
import { Refusal } from "../../refusal";

export const listRates = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField }),
  async run({ db, settings }, { page }) {
    const special = db
      .select({ email: users.email, rateBps: affiliateAccounts.rateBps })
      .from(affiliateAccounts)
      .innerJoin(users, eq(users.id, affiliateAccounts.userId))
      .where(isNotNull(affiliateAccounts.rateBps))
      .orderBy(affiliateAccounts.userId);
    return { terms: settings.commissions, rates: await readPage(special, page) };
  },
});

/** Applies to payments to come. Without a rate, the affiliate returns to the programme's. */
export const setAffiliateRate = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ email: emailField, ownRatePercent: numberField(0, 100).optional() }),
  async run(ctx, { email, ownRatePercent }) {
    const { db } = ctx;
    const [user] = await db
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.email, email), isNotNull(users.confirmedAtMs)));
    if (!user) throw Refusal.ofField("email", AFFILIATE.unknownAffiliate);

    const rateBps = ownRatePercent === undefined ? null : Math.round(ownRatePercent * 100);
    const detail = rateBps === null ? undefined : `${rateBps / 100} %`;
    await commit(ctx, [
      db
        .insert(affiliateAccounts)
        .values({ userId: user.id, rateBps })
        .onConflictDoUpdate({ target: affiliateAccounts.userId, set: { rateBps } }),
      audit(ctx, "affiliate.rate-set", { subjectId: user.id, detail }),
    ]);
  },
});
