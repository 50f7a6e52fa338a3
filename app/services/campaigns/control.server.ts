import { count, eq, gt, notExists, sql } from "drizzle-orm";
import * as z from "zod";
import { CAMPAIGNS } from "~/copy/campaigns";
import { newsletterSubscribers } from "~db/schema/audience";
import { campaigns } from "~db/schema/campaigns";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { isRecipient, requireStatus } from "./state.server";

const byId = z.object({ id: z.string() });

export const startCampaign = defineService({
  policy: ADMIN_ONLY,
  input: byId,
  run(ctx, { id }) {
    const { db, nowMs } = ctx;
    const audience = db
      .select({ subscribers: count() })
      .from(newsletterSubscribers)
      .where(isRecipient(ctx, nowMs));
    return commit(ctx, [
      ...requireStatus(ctx, id, "draft", CAMPAIGNS.alreadyStarted),
      guard(ctx, gt(sql`${audience}`, 0), new Refusal("conflict", CAMPAIGNS.noRecipient)),
      db
        .update(campaigns)
        .set({ startedAtMs: nowMs, recipientCount: sql`${audience}` })
        .where(eq(campaigns.id, id)),
      ...beginSending(ctx, id),
      audit(ctx, "campaign.started"),
    ]);
  },
});

/** A batch that is on its way still leaves. */
export const pauseCampaign = defineService({
  policy: ADMIN_ONLY,
  input: byId,
  run: (ctx, { id }) =>
    commit(ctx, [
      ...requireStatus(ctx, id, "sending", CAMPAIGNS.notSending),
      ctx.db.update(campaigns).set({ status: "paused" }).where(eq(campaigns.id, id)),
      audit(ctx, "campaign.paused"),
    ]),
});

export const resumeCampaign = defineService({
  policy: ADMIN_ONLY,
  input: byId,
  run: (ctx, { id }) =>
    commit(ctx, [
      ...requireStatus(ctx, id, "paused", CAMPAIGNS.notPaused),
      ...beginSending(ctx, id),
      audit(ctx, "campaign.resumed"),
    ]),
});

/** One campaign at a time: its pace is then the pace of them all. */
function beginSending(runtime: Runtime, id: string): Write[] {
  const { db } = runtime;
  const running = db.select().from(campaigns).where(eq(campaigns.status, "sending"));
  return [
    guard(runtime, notExists(running), new Refusal("conflict", CAMPAIGNS.otherSending)),
    {
      statement: db.update(campaigns).set({ status: "sending" }).where(eq(campaigns.id, id)),
      outsideJob: { kind: "send-campaign", id },
    },
  ];
}
