import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { BRIEF } from "~/copy/brief";
import { HOURS, nextSendMs } from "~/domain/brief/schedule";
import { equalSecrets, sign } from "~/platform/secrets.server";
import type { Query } from "~db/client";
import { briefSubscriptions } from "~db/schema/brief";
import { commit, type Write } from "../commit.server";
import type { Context, Member, Runtime } from "../context.server";
import { defineService } from "../define.server";
import { integerField, noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

export function isSubscriptionOf(userId: string): SQL | undefined {
  return and(eq(briefSubscriptions.userId, userId), isNotNull(briefSubscriptions.dueAtMs));
}

/** No row for a member who does not take the mail. */
export function selectSendHour({ db, actor }: Context<Member>): Query<{ hour: number }[]> {
  const { hour } = briefSubscriptions;
  return db.select({ hour }).from(briefSubscriptions).where(isSubscriptionOf(actor.id));
}

export const readSendHour = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: async (ctx) => (await selectSendHour(ctx))[0]?.hour ?? null,
});

export const subscribeToBrief = defineService({
  policy: { ...OWN_ACCOUNT, plan: "analysis" },
  input: z.object({ hour: integerField(0, 23) }),
  async run({ db, actor, nowMs }, { hour }) {
    const set = { hour, dueAtMs: nextSendMs(hour, actor.preferences.timeZone, nowMs) };
    await db
      .insert(briefSubscriptions)
      .values({ userId: actor.id, ...set })
      .onConflictDoUpdate({ target: briefSubscriptions.userId, set });
    return hour;
  },
});

export const stopBrief = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) => commit(ctx, [stop(ctx, ctx.actor.id)]),
});

/** From the mail, with no session. A second click is no error. */
export const stopBriefByLink = defineService({
  policy: { role: "anyone" },
  input: z.object({ token: z.string().catch("") }),
  async run(ctx, { token }) {
    const [userId = ""] = token.split(".");
    if (!equalSecrets(token, tokenOf(ctx, userId))) throw new Refusal("invalid", BRIEF.brokenLink);
    await commit(ctx, [stop(ctx, userId)]);
  },
});

export function stopBriefUrl(runtime: Runtime, userId: string): string {
  return `${runtime.config.appUrl}/brief/unsubscribe?token=${tokenOf(runtime, userId)}`;
}

/** For the batch that changes the member's time zone. The row picks its own hour from the list. */
export function rescheduleBrief({ db, actor, nowMs }: Context<Member>, timeZone: string): Write {
  const byHour = JSON.stringify(HOURS.map((hour) => nextSendMs(hour, timeZone, nowMs)));
  return db
    .update(briefSubscriptions)
    .set({ dueAtMs: sql`${byHour} ->> ${briefSubscriptions.hour}` })
    .where(isSubscriptionOf(actor.id));
}

function stop({ db }: Runtime, userId: string): Write {
  return db.update(briefSubscriptions).set({ dueAtMs: null }).where(isSubscriptionOf(userId));
}

function tokenOf({ config }: Runtime, userId: string): string {
  return `${userId}.${sign(config.secret, "stop-brief", userId)}`;
}
