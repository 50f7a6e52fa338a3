import { and, eq, gt, lte, or, sql } from "drizzle-orm";
import * as z from "zod";
import { renderMail } from "~/copy/mail/layout";
import { isDemoAddress } from "~/domain/accounts/demo";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { logError } from "~/platform/log.server";
import type { Delivery } from "~/platform/mail/message";
import { sendMail } from "~/platform/mail/send.server";
import { enqueue } from "~/platform/queue.server";
import { outbox } from "~db/schema/outbox";
import { isSuspendedAddress } from "../accounts/suspension.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { compose } from "./compose.server";

type Mail = typeof outbox.$inferSelect;

/** While one worker sends a mail, others leave it; if that worker dies, the sweep takes over. */
const LEASE_MS = 2 * MINUTE_MS;
/** With the pauses of `retryPauseMs`, a mail outlasts an outage of about three days. */
const MAX_ATTEMPTS = 80;

export const deliverMail = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const { db, nowMs } = ctx;
    const [mail] = await db
      .update(outbox)
      .set({ dueAtMs: nowMs + LEASE_MS, attempts: sql`${outbox.attempts} + 1` })
      .where(and(eq(outbox.id, id), eq(outbox.status, "pending"), lte(outbox.dueAtMs, nowMs)))
      .returning();
    if (!mail) return;

    const delivery = await send(ctx, mail);
    if (delivery?.outcome === "failed" || delivery?.outcome === "rejected") {
      logError("Sending a mail failed", ctx.requestId, delivery.reason);
    }
    const next = nextState(mail, delivery, nowMs);
    await db.update(outbox).set(next).where(eq(outbox.id, id));

    // The sweep runs each minute: too slow for a confirmation held back by a per-second limit.
    const pauseMs = (next.dueAtMs ?? Number.POSITIVE_INFINITY) - nowMs;
    if (pauseMs < MINUTE_MS) {
      await enqueue(ctx.bindings.JOBS, [{ kind: "send-mail", id }], Math.ceil(pauseMs / SECOND_MS));
    }
  },
});

/** Whether a mail is about to leave, is leaving, or left within the second. Campaigns then wait. */
export async function isOutboxBusy({ db }: Context): Promise<boolean> {
  // A mail that is claimed, and one that was then sent, keep the end of their lease as `dueAtMs`.
  const leaseEndMs = Date.now() + LEASE_MS;
  const isLeaving = and(eq(outbox.status, "pending"), lte(outbox.dueAtMs, leaseEndMs));
  const hasJustLeft = and(eq(outbox.status, "sent"), gt(outbox.dueAtMs, leaseEndMs - SECOND_MS));
  const found = await db
    .select({ id: outbox.id })
    .from(outbox)
    .where(or(isLeaving, hasJustLeft))
    .limit(1);
  return found.length > 0;
}

async function send(ctx: Context, { id, letter }: Mail): Promise<Delivery | null> {
  const composed = await compose(ctx, id, letter);
  if (!composed || isDemoAddress(composed.to)) return null;
  // A suspended member is still charged, and can only cancel through a mailed link.
  if (letter.kind !== "billing" && (await isSuspendedAddress(ctx, composed.to))) return null;
  const { to, content, headers = {} } = composed;
  const rendered = renderMail(content, ctx.settings);
  return sendMail(ctx.config, ctx.bindings, { id, to, headers, ...rendered });
}

function nextState({ attempts }: Mail, delivery: Delivery | null, nowMs: number): Partial<Mail> {
  if (!delivery) return { status: "cancelled" };
  if (delivery.outcome === "sent") return { status: "sent", lastError: null };

  const lastError = delivery.reason;
  if (delivery.outcome === "limited") {
    return { lastError, dueAtMs: nowMs + delivery.retryAfterMs, attempts: attempts - 1 };
  }
  if (delivery.outcome === "rejected" || attempts >= MAX_ATTEMPTS) {
    return { lastError, status: "failed" };
  }
  return { lastError, dueAtMs: nowMs + retryPauseMs(attempts) };
}

function retryPauseMs(attempts: number): number {
  return Math.min(2 ** attempts * SECOND_MS, HOUR_MS);
}
