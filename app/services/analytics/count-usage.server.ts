import {
  and,
  count,
  countDistinct,
  eq,
  exists,
  gt,
  gte,
  isNotNull,
  lt,
  type SQL,
  sql,
} from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { USAGE_FEATURES, type UsageFeature } from "~/domain/analytics/features";
import { COHORT_DAYS } from "~/domain/analytics/funnel";
import { monthOf, monthRange } from "~/domain/billing/months";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import type { Database } from "~db/client";
import { users } from "~db/schema/accounts";
import { billingInvoices } from "~db/schema/billing";
import { featureMonths, funnelDays } from "~db/schema/measurements";
import { audit } from "../audit/record.server";
import { commit, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { saveMeasurement, selectMeasurement } from "../operations/measurements.server";
import { ADMIN_ONLY } from "../policy.server";
import { sumWhere } from "../sql.server";
import { FEATURE_SOURCES, hasUsedAnyFeature } from "./feature-sources.server";

/** The scans are reads of their own, so that the write which follows holds no lock for long. */
export async function countUsage(runtime: Runtime): Promise<Write[]> {
  const { db, nowMs } = runtime;
  const [[last], [members]] = await db.batch([
    selectMeasurement(db, "usage"),
    db.select({ total: count() }).from(users).where(isNotNull(users.confirmedAtMs)),
  ]);
  const fromMs = last ? candleOpenMs("1d", last.atMs) - COHORT_DAYS * DAY_MS : 0;
  const writes = await countFunnel(db, fromMs);
  // The first count of a month also closes the one before.
  const months = new Set([monthOf(last?.atMs ?? nowMs), monthOf(nowMs)]);
  for (const month of months) {
    for (const feature of USAGE_FEATURES) writes.push(...(await countFeature(db, feature, month)));
  }
  return [...writes, saveMeasurement(runtime, "usage", { members: members?.total ?? 0 })];
}

export const countUsageNow = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  run: async (ctx) => commit(ctx, [...(await countUsage(ctx)), audit(ctx, "usage.counted")]),
});

async function countFunnel(db: Database, fromMs: number): Promise<Write[]> {
  const payment = db
    .select({ one: sql`1` })
    .from(billingInvoices)
    .where(and(eq(billingInvoices.userId, users.id), gt(billingInvoices.paidCents, 0)));
  const days = await db
    .select({
      dayMs: sql<number>`${users.createdAtMs} - ${users.createdAtMs} % ${DAY_MS}`,
      signedUp: count(),
      confirmed: count(users.confirmedAtMs),
      started: sumWhere(sql`1`, hasUsedAnyFeature(users.id)),
      paid: sumWhere(sql`1`, exists(payment)),
    })
    .from(users)
    .where(gte(users.createdAtMs, fromMs))
    .groupBy(({ dayMs }) => dayMs);
  if (days.length === 0) return [];
  const set = {
    signedUp: highest(funnelDays.signedUp, "signed_up"),
    confirmed: highest(funnelDays.confirmed, "confirmed"),
    started: highest(funnelDays.started, "started"),
    paid: highest(funnelDays.paid, "paid"),
  };
  return [db.insert(funnelDays).values(days).onConflictDoUpdate({ target: funnelDays.dayMs, set })];
}

async function countFeature(db: Database, feature: UsageFeature, month: string): Promise<Write[]> {
  const { userId, atMs, where } = FEATURE_SOURCES[feature];
  const { fromMs, toMs } = monthRange(month);
  const members = countDistinct(userId);
  const active = atMs
    ? sql<number>`${members} filter (where ${and(gte(atMs, fromMs), lt(atMs, toMs))})`
    : sql<null>`null`;
  const [counted = { members: 0, active: null }] = await db
    .select({ members, active })
    .from(userId.table)
    .where(where);
  const save = db
    .insert(featureMonths)
    .values({ month, feature, ...counted })
    .onConflictDoUpdate({
      target: [featureMonths.month, featureMonths.feature],
      set: { members: counted.members, active: highest(featureMonths.active, "active") },
    });
  return [save];
}

/** What was counted stays counted when a sign-up is purged, an alert deleted or an account erased. */
function highest(column: SQLiteColumn, name: string): SQL {
  return sql`max(${column}, excluded.${sql.identifier(name)})`;
}
