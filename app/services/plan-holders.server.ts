import { and, eq, exists, gt, inArray, not, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Feature, includesFeature, PLAN_IDS, PLANS, type PlanId } from "~/domain/plans";
import { userRoles } from "~db/schema/accounts";
import { entitlements, watchlist } from "~db/schema/members";
import { isSuspended } from "./accounts/suspension.server";
import type { Runtime } from "./context.server";

// The rules of plans in SQL, for jobs that act on the rows of many members at once.

/** To test one member's plan. Without the `+`, SQLite walks every holder of the plan to find them. */
export const heldPlan: SQL<PlanId> = sql`+${entitlements.plan}`;

/** `hasFeature`, where `fits` can ask more of a plan. A suspended member has none. */
export function holdsFeature(
  runtime: Runtime,
  userId: SQLiteColumn,
  feature: Feature,
  fits?: (plan: PlanId) => SQL | undefined,
): SQL {
  const { db, nowMs } = runtime;
  const plans = PLAN_IDS.filter((plan) => includesFeature(plan, feature));
  const isEntitled = and(
    eq(entitlements.userId, userId),
    gt(entitlements.endsAtMs, nowMs),
    or(...plans.map((plan) => and(eq(heldPlan, plan), fits?.(plan)))),
  );
  const isAdmin = and(eq(userRoles.userId, userId), eq(userRoles.role, "admin"));
  const hasPlan = or(
    exists(db.select().from(entitlements).where(isEntitled)),
    exists(db.select().from(userRoles).where(isAdmin)),
  );
  return and(hasPlan, not(isSuspended(runtime, userId))) as SQL;
}

/** The member's plan opens this asset's markets, as in `openAssetsOf`. */
export function holdsMarket(runtime: Runtime, userId: SQLiteColumn, asset: SQL | string): SQL {
  return holdsFeature(runtime, userId, "analysis", (plan) => {
    const allowed = PLANS[plan].limits.watchedMarkets;
    if (allowed === null) return undefined;
    const first = runtime.db
      .select({ asset: watchlist.asset })
      .from(watchlist)
      .where(eq(watchlist.userId, userId))
      .orderBy(watchlist.addedAtMs, watchlist.asset)
      .limit(allowed);
    return inArray(sql`${asset}`, first);
  });
}
