import { and, eq, getTableColumns, gt, notExists, type SQL, sql } from "drizzle-orm";
import { COOLDOWN_MS } from "~/domain/alerts/alert";
import type { Query } from "~db/client";
import { alertFirings, alerts } from "~db/schema/alerts";
import { preferences } from "~db/schema/members";
import type { Runtime } from "../../context.server";
import { holdsFeature, holdsMarket } from "../../plan-holders.server";

export type Alert = typeof alerts.$inferSelect;

/** An alert that something may set off, with what must be known of its owner. */
export type Candidate = Alert & { timeZone: string; hasPlan: boolean };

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

/** Whether the owner's plan covers the row of `alerts` at hand. Only a market has a dash in its name. */
export function ownerHasPlan(runtime: Runtime): SQL {
  const { userId, target } = alerts;
  const asset = sql`substr(${target}, 1, instr(${target}, '-') - 1)`;
  return sql`iif(
    instr(${target}, '-'),
    ${holdsMarket(runtime, userId, asset)},
    ${holdsFeature(runtime, userId, "analysis")}
  )`;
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
