import { and, count, eq, gt, gte, isNotNull, min, sql } from "drizzle-orm";
import { type Check, HEALTH_LIMITS, type HealthFacts, judgeHealth } from "~/domain/health/checks";
import { type DayTally, firstDayShown } from "~/domain/health/history";
import { findOutages } from "~/domain/markets/providers";
import { isStale } from "~/domain/markets/sources";
import { healthDays, heartbeat } from "~db/schema/health";
import { intelSources } from "~db/schema/intel";
import { markets, priceKind } from "~db/schema/markets";
import { deadJobs } from "~db/schema/operations";
import { outbox } from "~db/schema/outbox";
import type { Runtime } from "../context.server";
import { selectFeedState, toFeedReport } from "../feeds/health.server";

/** One failed reading of a news feed is routine. */
export const FAILURES_IN_A_ROW = 3;

export interface Health {
  checks: Check[];
  /** The figures behind the checks: for staff only. */
  facts: HealthFacts;
  tallies: DayTally[];
}

/** Every health check, and their history, in one round trip. Throws if the database is down. */
export async function checkHealth(runtime: Runtime): Promise<Health> {
  const { db, nowMs, config } = runtime;
  const isSimulated = sql`(select ${priceKind.kind} from ${priceKind}) = 'simulated'`;
  const sentLately = gt(outbox.dueAtMs, nowMs - HEALTH_LIMITS.stuckMailMs);
  const isCalled = and(eq(intelSources.isEnabled, true), eq(intelSources.isSimulated, false));
  const wasRead = sql`(${isNotNull(intelSources.succeededAtMs)} or ${intelSources.failureCount} > 0)`;

  const startMs = Date.now();
  const [[beat], [dead], [waiting], sent, simulated, news, tallies, ...feedState] = await db.batch([
    db.select().from(heartbeat),
    db
      .select({ jobs: count() })
      .from(deadJobs)
      .where(gt(deadJobs.diedAtMs, nowMs - HEALTH_LIMITS.deadJobMs)),
    db
      .select({ oldestMs: min(outbox.createdAtMs) })
      .from(outbox)
      .where(eq(outbox.status, "pending")),
    db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(eq(outbox.status, "sent"), sentLately))
      .limit(1),
    db.select({ asOfMs: markets.asOfMs }).from(markets).where(isSimulated),
    db
      .select({ failures: intelSources.failureCount })
      .from(intelSources)
      .where(and(isCalled, wasRead)),
    db
      .select()
      .from(healthDays)
      .where(gte(healthDays.dayMs, firstDayShown(nowMs))),
    ...selectFeedState(runtime),
  ]);

  const live = toFeedReport(runtime, feedState);
  const providers = live?.providers ?? [];
  const feeds = config.isLive ? news : [];
  const facts: HealthFacts = {
    nowMs,
    databaseMs: Date.now() - startMs,
    heartbeat: beat ?? null,
    hasRecentDeadJob: Boolean(dead?.jobs),
    // A live site that follows nothing yet has no price at all, which is as late as can be.
    markets: live
      ? {
          followed: live.followed || 1,
          late: live.followed ? live.stale.length + live.unfilled : 1,
          isSimulated: false,
        }
      : {
          followed: simulated.length,
          late: simulated.filter(({ asOfMs }) => isStale("1h", asOfMs, nowMs)).length,
          isSimulated: true,
        },
    mail: { oldestWaitingMs: waiting?.oldestMs ?? null, hasSentLately: sent.length > 0 },
    sources: {
      called: providers.length + feeds.length,
      failing:
        findOutages(providers).length +
        feeds.filter(({ failures }) => failures >= FAILURES_IN_A_ROW).length,
    },
  };
  return { checks: judgeHealth(facts), facts, tallies };
}
