import { and, eq, exists, inArray, isNull, lte, sql } from "drizzle-orm";
import { completeFiring } from "~/copy/alerts/firings";
import { breachFiring } from "~/copy/risk/limits";
import { HOUR_MS } from "~/domain/durations";
import { judgeLimits, type LimitKind } from "~/domain/risk/limits";
import { logError } from "~/platform/log.server";
import { enqueue } from "~/platform/queue.server";
import { users } from "~db/schema/accounts";
import { alertFirings } from "~db/schema/alerts";
import { preferences } from "~db/schema/members";
import { riskLimits } from "~db/schema/risk";
import { queueMessage } from "../alerts/delivery/queue-message.server";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { memberColumns, toMember } from "../identity/member-query.server";
import { notify } from "../notifications/notify.server";
import { publishEvent } from "../outgoing-webhooks/publish.server";
import { hasFeature } from "../policy.server";
import { Refusal } from "../refusal";
import { type RiskView, readRisk } from "./read.server";
import { isLimitsOf } from "./set-limits.server";

type Limits = typeof riskLimits.$inferSelect;

const PORTFOLIOS_A_JOB = 20;

/** Each portfolio is put off for an hour before it is measured, so one that fails holds up no other. */
export const checkRiskLimits = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const due = db
      .select({ rowid: sql`rowid` })
      .from(riskLimits)
      .where(lte(riskLimits.dueAtMs, nowMs))
      .orderBy(riskLimits.dueAtMs)
      .limit(PORTFOLIOS_A_JOB);
    const taken = await db
      .update(riskLimits)
      .set({ dueAtMs: nowMs + HOUR_MS })
      .where(inArray(sql`rowid`, due))
      .returning();
    if (taken.length === 0) return;

    const owners = await db
      .select(memberColumns)
      .from(users)
      .innerJoin(preferences, eq(preferences.userId, users.id))
      .where(
        and(
          inArray(
            users.id,
            taken.map(({ userId }) => userId),
          ),
          isNull(users.suspendedAtMs),
        ),
      );
    for (const limits of taken) {
      const owner = owners.find(({ id }) => id === limits.userId);
      const actor = owner && toMember(owner, { kind: "job" }, ctx);
      if (!actor || !hasFeature(actor, "books")) continue;
      await check({ ...ctx, actor }, limits).catch((error) => {
        if (!(error instanceof Refusal))
          logError("Checking risk limits failed", ctx.requestId, error);
      });
    }
    if (taken.length === PORTFOLIOS_A_JOB)
      await enqueue(ctx.bindings.JOBS, [{ kind: "check-risk-limits" }]);
  },
});

/** Refused if the limits have been changed, or judged by another job, since they were read. */
async function check(ctx: Context<Member>, limits: Limits): Promise<void> {
  const { db } = ctx;
  const risk = await readRisk(ctx, { portfolio: limits.portfolioId });
  const { breached, fresh } = judgeLimits(limits.ceilings, risk.limits.readings, limits.breached);
  if (fresh.length === 0 && breached.length === limits.breached.length) return;

  const isAsRead = and(
    isLimitsOf(limits.userId, limits.portfolioId),
    eq(riskLimits.ceilings, limits.ceilings),
    eq(riskLimits.breached, limits.breached),
  );
  await commit(ctx, [
    guard(
      ctx,
      exists(db.select().from(riskLimits).where(isAsRead)),
      new Refusal("conflict", "overtaken"),
    ),
    db.update(riskLimits).set({ breached }).where(isAsRead),
    ...fresh.flatMap((kind) => alertOf(ctx, limits, kind, risk)),
  ]);
}

function alertOf(ctx: Context<Member>, limits: Limits, kind: LimitKind, risk: RiskView): Write[] {
  const { portfolio, isSimulated } = risk;
  const { db, actor, nowMs } = ctx;
  const circumstances = {
    name: null,
    isSimulated,
    atMs: nowMs,
    timeZone: actor.preferences.timeZone,
  };
  const content = completeFiring(
    breachFiring(kind, limits.ceilings[kind] ?? 0, portfolio),
    circumstances,
  );
  const id = crypto.randomUUID();
  const event = { alertId: `risk:${portfolio.id}`, eventKey: id, subject: kind, eventAtMs: nowMs };
  return [
    db
      .insert(alertFirings)
      .values({ id, userId: actor.id, ...event, ...content, isUrgent: false, firedAtMs: nowMs }),
    notify(ctx, actor.id, content),
    publishEvent(ctx, actor.id, {
      type: "risk.breached",
      atMs: nowMs,
      data: {
        portfolioId: portfolio.id,
        kind,
        ceiling: limits.ceilings[kind],
        reading: risk.limits.readings[kind],
        simulated: isSimulated,
      },
    }),
    ...limits.channels.map((channel) => queueMessage(ctx, id, channel)),
  ];
}
