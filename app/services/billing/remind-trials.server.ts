import { and, eq, gt, inArray, isNull, lte } from "drizzle-orm";
import { BILLING_NOTIFICATIONS } from "~/copy/billing";
import { TRIAL_REMINDER_DAYS } from "~/domain/billing/access";
import { DAY_MS } from "~/domain/durations";
import { entitlements } from "~db/schema/members";
import { commitUnless, guard } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { notify } from "../notifications/notify.server";
import { Refusal } from "../refusal";
import { queueNotice } from "./queue-notice.server";

const TRIALS_PER_SWEEP = 50;

export const remindEndingTrials = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const isDue = and(
      eq(entitlements.source, "trial"),
      isNull(entitlements.remindedAtMs),
      gt(entitlements.endsAtMs, nowMs),
      lte(entitlements.endsAtMs, nowMs + TRIAL_REMINDER_DAYS * DAY_MS),
    );
    const due = await db.select().from(entitlements).where(isDue).limit(TRIALS_PER_SWEEP);
    const userIds = due.map(({ userId }) => userId);
    if (userIds.length === 0) return;

    const these = and(isDue, inArray(entitlements.userId, userIds));
    const taken = new Refusal("conflict", "Another run has sent these reminders.");
    await commitUnless(ctx, taken, [
      guard(ctx, eq(db.$count(entitlements, these), userIds.length), taken),
      db.update(entitlements).set({ remindedAtMs: nowMs }).where(these),
      ...userIds.flatMap((userId) => [
        queueNotice(ctx, "trial-ending", userId),
        notify(ctx, userId, BILLING_NOTIFICATIONS.trialEnding),
      ]),
    ]);
  },
});
