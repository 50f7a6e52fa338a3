import { and, eq, inArray } from "drizzle-orm";
import * as z from "zod";
import { CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { parseClockTime } from "~/domain/alerts/quiet-hours";
import { alertFirings, alertMessages, quietHours } from "~db/schema/alerts";
import { commit, type Write } from "../../commit.server";
import type { Context, Member } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { OWN_ACCOUNT } from "../../policy.server";
import { Refusal } from "../../refusal";

const timeField = z
  .string(CHANNEL_TEXTS.badTime)
  .transform(parseClockTime)
  .pipe(z.string(CHANNEL_TEXTS.badTime));

export const setQuietHours = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ startsAt: timeField, endsAt: timeField }),
  run(ctx, hours) {
    if (hours.startsAt === hours.endsAt) throw Refusal.ofField("endsAt", CHANNEL_TEXTS.sameTimes);
    const save = ctx.db
      .insert(quietHours)
      .values({ userId: ctx.actor.id, ...hours })
      .onConflictDoUpdate({ target: quietHours.userId, set: hours });
    return commit(ctx, [save, reconsiderHeld(ctx)]);
  },
});

export const clearQuietHours = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run(ctx) {
    const clear = ctx.db.delete(quietHours).where(eq(quietHours.userId, ctx.actor.id));
    return commit(ctx, [clear, reconsiderHeld(ctx)]);
  },
});

/** The next sweep sends them, or holds them until the new end. */
function reconsiderHeld({ db, actor, nowMs }: Context<Member>): Write {
  const { id, userId } = alertFirings;
  const own = db.select({ id }).from(alertFirings).where(eq(userId, actor.id));
  return db
    .update(alertMessages)
    .set({ status: "pending", dueAtMs: nowMs })
    .where(and(inArray(alertMessages.firingId, own), eq(alertMessages.status, "held")));
}
