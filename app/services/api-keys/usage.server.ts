import { eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { ACCESS } from "~/copy/access";
import {
  type ApiUsage,
  callsLeft,
  firstCallAt,
  type Quota,
  type Quotas,
  quotasOf,
  secondsToReset,
} from "~/domain/api-quota";
import type { Query } from "~db/client";
import { apiKeys, apiUsage } from "~db/schema/api-keys";
import type { Context, Member, Runtime } from "../context.server";
import { limitOf } from "../policy.server";
import { Refusal } from "../refusal";

const { minuteStartMs, minuteCalls, dayStartMs, dayCalls } = apiUsage;

/** Counts a call for the owner of a key, in the batch that finds who that is. */
export function countCall({ db, nowMs }: Runtime, isThisKey: SQL): Query<ApiUsage[]> {
  const first = firstCallAt(nowMs);
  // A window never goes back: two workers' clocks can disagree about which minute it is.
  const next = (calls: SQLiteColumn, start: SQLiteColumn, startMs: number): SQL =>
    sql`iif(${start} >= ${startMs}, ${calls} + 1, 1)`;
  return db
    .insert(apiUsage)
    .select(
      sql`select ${apiKeys.userId}, ${first.minuteStartMs}, 1, ${first.dayStartMs}, 1
        from ${apiKeys} where ${isThisKey}`,
    )
    .onConflictDoUpdate({
      target: apiUsage.userId,
      set: {
        minuteCalls: next(minuteCalls, minuteStartMs, first.minuteStartMs),
        minuteStartMs: sql`max(${minuteStartMs}, ${first.minuteStartMs})`,
        dayCalls: next(dayCalls, dayStartMs, first.dayStartMs),
        dayStartMs: sql`max(${dayStartMs}, ${first.dayStartMs})`,
      },
    })
    .returning({ minuteStartMs, minuteCalls, dayStartMs, dayCalls });
}

/** This call included. Null for a member who did not come with a key. */
export function quotasOfCaller(member: Member): Quotas | null {
  const { credential } = member;
  if (credential.kind !== "api-key") return null;
  return quotasOf(credential.usage, (limit) => limitOf(member, limit));
}

/** A refused call is given back, so that retrying too fast does not use up the day. */
export async function requireQuota(ctx: Context<Member>, quota: Quota): Promise<void> {
  const { db, actor, nowMs } = ctx;
  if (quota.allowed === null || callsLeft(quota) >= 0) return;
  await db
    .update(apiUsage)
    .set({ minuteCalls: sql`max(${minuteCalls} - 1, 0)`, dayCalls: sql`max(${dayCalls} - 1, 0)` })
    .where(eq(apiUsage.userId, actor.id));
  throw new Refusal("too_many_requests", ACCESS.limitReached(quota.limit, quota.allowed), {
    retryAfterSeconds: secondsToReset(quota, nowMs),
  });
}
