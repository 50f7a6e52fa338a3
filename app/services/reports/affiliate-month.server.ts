import { and, count, eq, gte, isNotNull, lt, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { AffiliateMeasure, AffiliateMonth } from "~/copy/reports/affiliates";
import type { TimeRange } from "~/domain/candles/slice";
import type { Database } from "~db/client";
import { users } from "~db/schema/accounts";
import { affiliateClicks, affiliateCodes, affiliateConversions } from "~db/schema/affiliate";
import { affiliatePayers, commissionEntries, payoutBatches } from "~db/schema/commissions";
import { sumWhere } from "../sql.server";

type Total = { userId: string; email: string | null; total: number };

const NOTHING = { clicks: 0, signUps: 0, payers: 0, earnedCents: 0, paidCents: 0 };

/** Every affiliate to whom something happened in the range, the best paid first. */
export async function readAffiliateMonth(
  db: Database,
  { fromMs, toMs }: TimeRange,
): Promise<AffiliateMonth[]> {
  const within = (timeMs: SQLWrapper): SQL | undefined =>
    and(gte(timeMs, fromMs), lt(timeMs, toMs));
  const referred = alias(users, "referred");
  const { email } = users;
  const byCode = { userId: affiliateCodes.userId, email, total: count() };
  const { userId, amountCents } = commissionEntries;
  const byEntry = { userId, email, total: sumWhere(amountCents) };

  const [clicks, signUps, payers, earnedCents, paidCents] = await db.batch([
    db
      .select(byCode)
      .from(affiliateClicks)
      .innerJoin(affiliateCodes, eq(affiliateCodes.code, affiliateClicks.code))
      .leftJoin(users, eq(users.id, affiliateCodes.userId))
      .where(within(affiliateClicks.dayMs))
      .groupBy(affiliateCodes.userId),
    db
      .select(byCode)
      .from(affiliateConversions)
      .innerJoin(affiliateCodes, eq(affiliateCodes.code, affiliateConversions.code))
      .innerJoin(referred, eq(referred.id, affiliateConversions.userId))
      .leftJoin(users, eq(users.id, affiliateCodes.userId))
      .where(and(within(affiliateConversions.createdAtMs), isNotNull(referred.confirmedAtMs)))
      .groupBy(affiliateCodes.userId),
    db
      .select({ userId: affiliatePayers.userId, email, total: count() })
      .from(affiliatePayers)
      .leftJoin(users, eq(users.id, affiliatePayers.userId))
      .where(within(affiliatePayers.firstPaidAtMs))
      .groupBy(affiliatePayers.userId),
    db
      .select(byEntry)
      .from(commissionEntries)
      .leftJoin(users, eq(users.id, userId))
      .where(within(commissionEntries.createdAtMs))
      .groupBy(userId),
    db
      .select(byEntry)
      .from(payoutBatches)
      .innerJoin(commissionEntries, eq(commissionEntries.batchId, payoutBatches.id))
      .leftJoin(users, eq(users.id, userId))
      .where(within(payoutBatches.paidAtMs))
      .groupBy(userId),
  ]);
  return merge({ clicks, signUps, payers, earnedCents, paidCents });
}

function merge(totals: Record<AffiliateMeasure, Total[]>): AffiliateMonth[] {
  const byUser = new Map<string, AffiliateMonth>();
  for (const [measure, rows] of Object.entries(totals)) {
    for (const { total, ...who } of rows) {
      byUser.set(who.userId, { ...NOTHING, ...who, ...byUser.get(who.userId), [measure]: total });
    }
  }
  return [...byUser.values()].sort((a, b) => b.earnedCents - a.earnedCents || b.clicks - a.clicks);
}
