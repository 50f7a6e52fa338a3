import { and, eq, gt, gte, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { type Backlog, FAILED_MAIL_DAYS, listAttention } from "~/copy/attention";
import { DAY_MS } from "~/domain/durations";
import { HEALTH_LIMITS } from "~/domain/health/checks";
import { findOutages } from "~/domain/markets/providers";
import { missingCompanyDetails } from "~/domain/settings";
import type { Database, Query } from "~db/client";
import { users } from "~db/schema/accounts";
import { contactMessages, newsletterSubscribers } from "~db/schema/audience";
import { contractRequests, recurringMoves } from "~db/schema/billing";
import { affiliatePayers } from "~db/schema/commissions";
import { reports } from "~db/schema/community";
import { heartbeat } from "~db/schema/health";
import { intelSources } from "~db/schema/intel";
import { entitlements } from "~db/schema/members";
import { deadJobs } from "~db/schema/operations";
import { outbox } from "~db/schema/outbox";
import { supportTickets } from "~db/schema/support";
import type { Runtime } from "../context.server";
import { selectApplied, toMigrations } from "../database/read-migrations.server";
import { defineService } from "../define.server";
import { selectFeedState, toFeedReport } from "../feeds/health.server";
import { noInput } from "../fields";
import { FAILURES_IN_A_ROW } from "../health/check.server";
import { ADMIN_ONLY } from "../policy.server";
import { sumWhere } from "../sql.server";

/** Key figures, and what needs an admin's attention. */
export const readOverview = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx) {
    const { db, nowMs, settings, config } = ctx;
    const [[figures], [waiting], [beat], applied, ...feedState] = await db.batch([
      selectFigures(ctx),
      selectWaiting(ctx),
      db.select().from(heartbeat),
      selectApplied(db),
      ...selectFeedState(ctx),
    ]);
    const feeds = toFeedReport(ctx, feedState);
    const attention = listAttention({
      ...waiting,
      areJobsStopped: beat !== undefined && nowMs - beat.ranAtMs > HEALTH_LIMITS.silentJobsMs,
      mismatchedMigrations: toMigrations(applied).filter(({ state }) => state !== "applied").length,
      outages: findOutages(feeds?.providers ?? []),
      staleMarkets: feeds?.stale ?? [],
      missingDetails: missingCompanyDetails(settings.company),
      lacksPayments: !config.isLocal && !config.stripe,
    });
    return { attention, figures, feeds };
  },
});

type OneRow<K extends string> = Query<[Record<K, number>]>;

type Figure =
  "members" | "newMembers" | "unconfirmed" | "trials" | "payers" | "recurringCents" | "subscribers";

function selectFigures({ db, nowMs }: Runtime): OneRow<Figure> {
  const isOnTrial = and(eq(entitlements.source, "trial"), gt(entitlements.endsAtMs, nowMs));
  return selectNumbers(db, {
    members: db.$count(users, isNotNull(users.confirmedAtMs)),
    newMembers: db.$count(users, gt(users.confirmedAtMs, nowMs - 7 * DAY_MS)),
    unconfirmed: db.$count(users, isNull(users.confirmedAtMs)),
    trials: db.$count(entitlements, isOnTrial),
    payers: sql`(select ${sumWhere(recurringMoves.deltaPayers)} from ${recurringMoves})`,
    recurringCents: sql`(select ${sumWhere(recurringMoves.deltaCents)} from ${recurringMoves})`,
    subscribers: db.$count(newsletterSubscribers, isNull(newsletterSubscribers.stopCause)),
  });
}

function selectWaiting({ db, nowMs, config }: Runtime): OneRow<keyof Backlog> {
  const { isEnabled, isSimulated, failureCount } = intelSources;
  const isCalled = and(eq(isEnabled, true), eq(isSimulated, !config.isLive));
  const isRecent = gt(outbox.dueAtMs, nowMs - FAILED_MAIL_DAYS * DAY_MS);
  const isUndecided = and(isNotNull(affiliatePayers.suspicion), isNull(affiliatePayers.decision));
  return selectNumbers(db, {
    failingNewsFeeds: db.$count(intelSources, and(isCalled, gte(failureCount, FAILURES_IN_A_ROW))),
    deadJobs: db.$count(deadJobs),
    delayedMails: db.$count(outbox, and(eq(outbox.status, "pending"), isNotNull(outbox.lastError))),
    failedMails: db.$count(outbox, and(eq(outbox.status, "failed"), isRecent)),
    pendingRequests: db.$count(contractRequests, isNotNull(contractRequests.dueAtMs)),
    openTickets: db.$count(supportTickets, eq(supportTickets.status, "open")),
    openMessages: db.$count(contactMessages, eq(contactMessages.status, "open")),
    openReports: db.$count(reports, eq(reports.isOpen, true)),
    suspectReferrals: db.$count(affiliatePayers, isUndecided),
  });
}

/** Subqueries side by side, which always make one row. */
function selectNumbers<K extends string>(db: Database, numbers: Record<K, SQL>): OneRow<K> {
  const fields: Record<string, SQL> = numbers;
  return db.select(fields).from(sql`(select 1)`) as unknown as OneRow<K>;
}
