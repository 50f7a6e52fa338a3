import { and, eq, exists, lte } from "drizzle-orm";
import { localDay, nextSendMs } from "~/domain/brief/schedule";
import { enqueue } from "~/platform/queue.server";
import { users } from "~db/schema/accounts";
import { briefSubscriptions } from "~db/schema/brief";
import { preferences } from "~db/schema/members";
import { commitUnless, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { memberColumns, toMember } from "../identity/member-query.server";
import { queueLetter } from "../outbox/queue-letter.server";
import { hasFeature } from "../policy.server";
import { Refusal } from "../refusal";

type Subscription = typeof briefSubscriptions.$inferSelect;

const BRIEFS_A_JOB = 50;

/** A subscription is put off to its next hour in the batch that queues its mail. */
export const sendDueBriefs = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const due = await db
      .select({
        subscription: briefSubscriptions,
        member: memberColumns,
        suspendedAtMs: users.suspendedAtMs,
      })
      .from(briefSubscriptions)
      .innerJoin(users, eq(users.id, briefSubscriptions.userId))
      .innerJoin(preferences, eq(preferences.userId, users.id))
      .where(lte(briefSubscriptions.dueAtMs, nowMs))
      .orderBy(briefSubscriptions.dueAtMs)
      .limit(BRIEFS_A_JOB);

    const overtaken = new Refusal("conflict", "Another run has sent these briefs.");
    const writes = due.flatMap(({ subscription, member, suspendedAtMs }) => {
      const actor = toMember(member, { kind: "job" }, ctx);
      const isServed = suspendedAtMs === null && hasFeature(actor, "analysis");
      return writesFor({ ...ctx, actor }, subscription, isServed, overtaken);
    });
    const isSaved = await commitUnless(ctx, overtaken, writes);
    if (!isSaved) return;
    if (due.length === BRIEFS_A_JOB) await enqueue(ctx.bindings.JOBS, [{ kind: "send-briefs" }]);
  },
});

function writesFor(
  ctx: Context<Member>,
  { userId, hour, lastDay }: Subscription,
  isServed: boolean,
  overtaken: Refusal,
): Write[] {
  const { db, actor, nowMs } = ctx;
  const { timeZone } = actor.preferences;
  const day = localDay(nowMs, timeZone);
  const isSent = isServed && day > lastDay;
  const isStillDue = and(
    eq(briefSubscriptions.userId, userId),
    eq(briefSubscriptions.lastDay, lastDay),
    lte(briefSubscriptions.dueAtMs, nowMs),
  );
  return [
    guard(ctx, exists(db.select().from(briefSubscriptions).where(isStillDue)), overtaken),
    db
      .update(briefSubscriptions)
      .set({ dueAtMs: nextSendMs(hour, timeZone, nowMs), lastDay: isSent ? day : lastDay })
      .where(isStillDue),
    ...(isSent ? [queueLetter(ctx, { kind: "brief", userId, day })] : []),
  ];
}
