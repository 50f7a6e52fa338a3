import { and, eq, gt, lte, type SQL } from "drizzle-orm";
import * as z from "zod";
import { renderMail } from "~/copy/mail/layout";
import { campaignMail } from "~/copy/mail/newsletter";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { BATCH_PAUSE_MS, BATCH_SIZE, SAFE_RETRY_MS } from "~/domain/newsletter/campaign";
import { afterBatch, type BatchOutcome } from "~/domain/newsletter/progress";
import { logError } from "~/platform/log.server";
import { sendMailBatch } from "~/platform/mail/send.server";
import { enqueue, type Job } from "~/platform/queue.server";
import { newsletterSubscribers as subscribers } from "~db/schema/audience";
import { campaigns } from "~db/schema/campaigns";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { addressTo } from "../newsletter/compose-mail.server";
import { isOutboxBusy } from "../outbox/deliver.server";
import { type Campaign, isRecipient } from "./state.server";

type Recipient = { id: string; email: string };
type Turn = { changes: Partial<Campaign>; pauseMs: number };

/** While one worker has a campaign, others leave it; if that worker dies, the sweep takes over. */
const LEASE_MS = 2 * MINUTE_MS;

/** Sends one batch, then enqueues itself for the next. */
export const sendCampaignBatch = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const { db, nowMs } = ctx;
    const [campaign] = await db
      .update(campaigns)
      .set({ dueAtMs: nowMs + LEASE_MS })
      .where(and(eq(campaigns.id, id), isDue(nowMs)))
      .returning();
    if (!campaign) return;

    const { changes, pauseMs } = await takeTurn(ctx, campaign);
    await db
      .update(campaigns)
      .set({ ...changes, dueAtMs: Date.now() + pauseMs })
      .where(isStillHeld(campaign));

    if (!changes.status && pauseMs < MINUTE_MS) {
      const delaySeconds = Math.ceil(pauseMs / SECOND_MS);
      await enqueue(ctx.bindings.FEEDS, [{ kind: "send-campaign", id }], delaySeconds);
    }
  },
});

/** Picks up a campaign after a long pause, a lost job or a crash. */
export const sweepCampaigns = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, bindings, nowMs }) {
    const due = await db.select({ id: campaigns.id }).from(campaigns).where(isDue(nowMs));
    await enqueue(
      bindings.FEEDS,
      due.map(({ id }): Job => ({ kind: "send-campaign", id })),
    );
  },
});

async function takeTurn(ctx: Context, campaign: Campaign): Promise<Turn> {
  const recipients = await readBatch(ctx, campaign);
  const end = campaign.batchEnd ?? recipients.at(-1)?.id;
  if (end === undefined) return { changes: { status: "done" }, pauseMs: 0 };
  if (await isOutboxBusy(ctx)) return { changes: {}, pauseMs: BATCH_PAUSE_MS };

  // Written before the request, so that whoever follows a crash repeats this very batch.
  const batchTriedAtMs = campaign.batchTriedAtMs ?? ctx.nowMs;
  const { rowsAffected } = await ctx.db
    .update(campaigns)
    .set({ batchEnd: end, batchTriedAtMs })
    .where(isStillHeld(campaign));
  if (rowsAffected === 0) return { changes: {}, pauseMs: LEASE_MS };

  const isTooLate = ctx.nowMs - batchTriedAtMs > SAFE_RETRY_MS;
  const result: BatchOutcome = isTooLate
    ? { outcome: "abandoned" }
    : await send(ctx, campaign, recipients);
  if (result.outcome === "failed" || result.outcome === "rejected") {
    logError("Sending a campaign failed", ctx.requestId, result.reason);
  }
  const { changes, pauseMs } = afterBatch(campaign, { end, size: recipients.length }, result);
  // Trying again cannot help until someone has mended the cause.
  const halt = result.outcome === "rejected" ? ({ status: "paused" } as const) : {};
  return { changes: { ...changes, ...halt }, pauseMs };
}

function readBatch(
  ctx: Context,
  { cursor, batchEnd, startedAtMs }: Campaign,
): Promise<Recipient[]> {
  const { id, email } = subscribers;
  const isInBatch = and(gt(id, cursor), batchEnd === null ? undefined : lte(id, batchEnd));
  return ctx.db
    .select({ id, email })
    .from(subscribers)
    .where(and(isInBatch, isRecipient(ctx, startedAtMs ?? 0)))
    .orderBy(id)
    .limit(BATCH_SIZE);
}

async function send(
  ctx: Context,
  campaign: Campaign,
  recipients: Recipient[],
): Promise<BatchOutcome> {
  if (recipients.length === 0) return { outcome: "sent", refusedCount: 0 };
  const messages = recipients.map((recipient) => {
    const { content, ...envelope } = addressTo(ctx, recipient, (url) =>
      campaignMail(campaign, url),
    );
    return {
      id: `${campaign.id}/${recipient.id}`,
      ...envelope,
      ...renderMail(content, ctx.settings),
    };
  });
  const key = `campaign/${campaign.id}/after/${campaign.cursor}`;
  return sendMailBatch(ctx.config, ctx.bindings, key, messages);
}

function isDue(nowMs: number): SQL | undefined {
  return and(eq(campaigns.status, "sending"), lte(campaigns.dueAtMs, nowMs));
}

function isStillHeld({ id, dueAtMs }: Campaign): SQL | undefined {
  return and(eq(campaigns.id, id), eq(campaigns.dueAtMs, dueAtMs));
}
