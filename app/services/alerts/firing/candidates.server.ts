import {
  and,
  eq,
  exists,
  getTableColumns,
  gt,
  inArray,
  not,
  notExists,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { COOLDOWN_MS } from "~/domain/alerts/alert";
import { includesFeature, PLAN_IDS } from "~/domain/plans";
import type { Query } from "~db/client";
import { userRoles } from "~db/schema/accounts";
import { alertFirings, alerts } from "~db/schema/alerts";
import { entitlements, preferences } from "~db/schema/members";
import { isSuspended } from "../../accounts/suspension.server";
import type { Runtime } from "../../context.server";

export type Alert = typeof alerts.$inferSelect;

/** An alert that something may set off, with what must be known of its owner. */
export type Candidate = Alert & { timeZone: string; hasPlan: boolean };

const PLANS_WITH_ALERTS = PLAN_IDS.filter((plan) => includesFeature(plan, "analysis"));

export function selectCandidates(runtime: Runtime, where: SQL | undefined): Query<Candidate[]> {
  return runtime.db
    .select({
      ...getTableColumns(alerts),
      timeZone: preferences.timeZone,
      hasPlan: ownerHasPlan(runtime).mapWith(Boolean),
    })
    .from(alerts)
    .innerJoin(preferences, eq(preferences.userId, alerts.userId))
    .where(where);
}

/** `hasFeature`, for the owner of the row of `alerts` at hand. A suspended owner has none. */
export function ownerHasPlan(runtime: Runtime): SQL {
  const { db, nowMs } = runtime;
  const isEntitled = and(
    eq(entitlements.userId, alerts.userId),
    inArray(entitlements.plan, PLANS_WITH_ALERTS),
    gt(entitlements.endsAtMs, nowMs),
  );
  const isAdmin = and(eq(userRoles.userId, alerts.userId), eq(userRoles.role, "admin"));
  const hasPlan = or(
    exists(db.select().from(entitlements).where(isEntitled)),
    exists(db.select().from(userRoles).where(isAdmin)),
  );
  return and(hasPlan, not(isSuspended(runtime, alerts.userId))) as SQL;
}

/** It has not been paused, deleted or armed again since it was read. */
export function isAsRead({ id, armedAtMs }: Alert): SQL | undefined {
  return and(eq(alerts.id, id), eq(alerts.status, "active"), eq(alerts.armedAtMs, armedAtMs));
}

/** By subject, so that on a watchlist one asset does not silence the others. */
export function hasCooledDown({ db }: Runtime, subject: string, atMs: number): SQL {
  // Null for an alert that fires once, which no earlier firing then matches.
  const cooldownMs = sql`${JSON.stringify(COOLDOWN_MS)} ->> ('$."' || ${alerts.repeat} || '"')`;
  const isRecent = and(
    eq(alertFirings.alertId, alerts.id),
    eq(alertFirings.subject, subject),
    gt(alertFirings.eventAtMs, sql`${atMs} - (${cooldownMs})`),
  );
  return notExists(db.select().from(alertFirings).where(isRecent));
}
