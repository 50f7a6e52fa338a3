import { eq } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { SUPPORT_NOTICES } from "~/copy/support";
import { supportMessages, supportTickets } from "~db/schema/support";
import { commit, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { notifyAdmins } from "../notifications/notify.server";
import { queueLetter } from "../outbox/queue-letter.server";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";
import { postId, postOnce } from "../post-once.server";
import { countWithin } from "../throttle.server";
import { messageField } from "./fields";
import { moveTicket, requireRoom, requireTicket } from "./thread.server";

const MESSAGES_PER_HOUR = 20;

export const openTicket = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({
    subject: lineField(150).min(1, FIELDS.required),
    message: messageField,
  }),
  async run(ctx, { subject, message }) {
    const { db, actor, nowMs } = ctx;
    const id = postId(ctx, subject, message);
    const isPriority = hasFeature(actor, "priority-support");
    const ticket = {
      id,
      userId: actor.id,
      subject,
      isPriority,
      sinceMs: nowMs,
      createdAtMs: nowMs,
    };
    await postOnce(ctx, supportTickets, eq(supportTickets.id, id), [
      db.insert(supportTickets).values({ ...ticket, status: "open" }),
      db
        .insert(supportMessages)
        .values({ id, ticketId: id, isFromStaff: false, body: message, createdAtMs: nowMs }),
      ...callStaff(ctx, id),
    ]);
    return { id };
  },
});

/** Reopens a ticket that was answered or closed. */
export const addToTicket = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ ticketId: z.string(), message: messageField }),
  async run(ctx, { ticketId, message }) {
    const { db, actor, nowMs } = ctx;
    const id = postId(ctx, ticketId, message);
    await postOnce(ctx, supportMessages, eq(supportMessages.id, id), [
      requireTicket(ctx, ticketId, eq(supportTickets.userId, actor.id)),
      db
        .insert(supportMessages)
        .values({ id, ticketId, isFromStaff: false, body: message, createdAtMs: nowMs }),
      requireRoom(ctx, ticketId),
      moveTicket(ctx, ticketId, "open", hasFeature(actor, "priority-support")),
      ...callStaff(ctx, ticketId),
    ]);
  },
});

export const closeOwnTicket = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ ticketId: z.string() }),
  run: (ctx, { ticketId }) =>
    commit(ctx, [
      requireTicket(ctx, ticketId, eq(supportTickets.userId, ctx.actor.id)),
      moveTicket(ctx, ticketId, "closed"),
    ]),
});

function callStaff(ctx: Context<Member>, ticketId: string): Write[] {
  const userId = ctx.actor.id;
  const letter = { kind: "ticket", notice: "waiting", ticketId } as const;
  return [
    ...countWithin(ctx, [{ key: ["support", userId], max: MESSAGES_PER_HOUR, windowMinutes: 60 }]),
    notifyAdmins(ctx, SUPPORT_NOTICES.waiting(ticketId)),
    ...(ctx.settings.company.supportEmail ? [queueLetter(ctx, letter)] : []),
  ];
}
