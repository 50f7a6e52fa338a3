import { eq } from "drizzle-orm";
import * as z from "zod";
import { CAMPAIGNS } from "~/copy/campaigns";
import { FIELDS } from "~/copy/errors";
import type { CampaignText } from "~/domain/newsletter/campaign";
import { campaigns } from "~db/schema/campaigns";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { lineField, paragraphsField } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { ADMIN_ONLY } from "../policy.server";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { countWithin } from "../throttle.server";
import { requireStatus } from "./state.server";

const textSchema = z.object({
  subject: lineField(150).min(1, FIELDS.required),
  body: paragraphsField(10_000).min(1, FIELDS.required),
  linkLabel: lineField(60).optional(),
  linkUrl: lineField(500)
    .refine((url) => /^https:\/\/\S+$/.test(url) && URL.parse(url), CAMPAIGNS.linkInvalid)
    .optional(),
});

export const createCampaign = defineService({
  policy: ADMIN_ONLY,
  input: textSchema,
  async run(ctx, typed) {
    const id = postId(ctx, typed);
    const row = { id, ...toText(typed), createdAtMs: ctx.nowMs };
    await postOnce(ctx, campaigns, eq(campaigns.id, id), [
      ctx.db.insert(campaigns).values({ ...row, status: "draft" }),
      audit(ctx, "campaign.created"),
    ]);
    return { id };
  },
});

export const editCampaign = defineService({
  policy: ADMIN_ONLY,
  input: textSchema.extend({ id: z.string() }),
  run: (ctx, { id, ...typed }) =>
    commit(ctx, [
      ...requireStatus(ctx, id, "draft", CAMPAIGNS.notDraft),
      ctx.db.update(campaigns).set(toText(typed)).where(eq(campaigns.id, id)),
      audit(ctx, "campaign.edited"),
    ]),
});

export const deleteCampaign = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string(CAMPAIGNS.unknown) }),
  run: (ctx, { id }) =>
    commit(ctx, [
      ...requireStatus(ctx, id, "draft", CAMPAIGNS.notDraft),
      ctx.db.delete(campaigns).where(eq(campaigns.id, id)),
      audit(ctx, "campaign.deleted"),
    ]),
});

export const testCampaign = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string() }),
  run: (ctx, { id }) =>
    commit(ctx, [
      ...requireStatus(ctx, id, "draft", CAMPAIGNS.alreadyStarted),
      ...countWithin(ctx, [{ key: ["campaign-test", ctx.actor.id], max: 10, windowMinutes: 10 }]),
      queueLetter(ctx, { kind: "campaign-test", campaignId: id, userId: ctx.actor.id }),
      audit(ctx, "campaign.tested"),
    ]),
});

function toText({ linkLabel, linkUrl, ...text }: z.output<typeof textSchema>): CampaignText {
  if (Boolean(linkLabel) !== Boolean(linkUrl)) {
    throw Refusal.ofField(linkLabel ? "linkUrl" : "linkLabel", CAMPAIGNS.linkIncomplete);
  }
  return { ...text, linkLabel: linkLabel || null, linkUrl: linkUrl || null };
}
