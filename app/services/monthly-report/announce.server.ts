import { and, eq, gt, inArray, isNull, lt, notExists, or } from "drizzle-orm";
import { reportReady } from "~/copy/monthly-report";
import { includesFeature, PLAN_IDS } from "~/domain/plans";
import { lastClosedMonth, spanOf } from "~/domain/reports/month";
import { users } from "~db/schema/accounts";
import { entitlements } from "~db/schema/members";
import { reportNotices } from "~db/schema/reports";
import { commitUnless, guard } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { notify } from "../notifications/notify.server";
import { Refusal } from "../refusal";

const MEMBERS_A_JOB = 100;
const PLANS_WITH_REPORT = PLAN_IDS.filter((plan) => includesFeature(plan, "monthly-report"));

/** Tells each member whose plan has the report, once, that the last month's is ready. */
export const announceReports = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const { month, endMs } = spanOf(lastClosedMonth(nowMs));
    const due = await db
      .selectDistinct({ userId: entitlements.userId })
      .from(entitlements)
      .innerJoin(users, eq(users.id, entitlements.userId))
      .leftJoin(reportNotices, eq(reportNotices.userId, entitlements.userId))
      .where(
        and(
          inArray(entitlements.plan, PLANS_WITH_REPORT),
          gt(entitlements.endsAtMs, nowMs),
          lt(users.createdAtMs, endMs),
          isNull(users.suspendedAtMs),
          or(isNull(reportNotices.month), lt(reportNotices.month, month)),
        ),
      )
      .limit(MEMBERS_A_JOB);
    const userIds = due.map(({ userId }) => userId);
    if (userIds.length === 0) return;

    const isTold = and(inArray(reportNotices.userId, userIds), eq(reportNotices.month, month));
    const overtaken = new Refusal("conflict", "Another run has announced these reports.");
    await commitUnless(ctx, overtaken, [
      guard(ctx, notExists(db.select().from(reportNotices).where(isTold)), overtaken),
      db
        .insert(reportNotices)
        .values(userIds.map((userId) => ({ userId, month })))
        .onConflictDoUpdate({ target: reportNotices.userId, set: { month } }),
      ...userIds.map((userId) => notify(ctx, userId, reportReady(month))),
    ]);
  },
});
