import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { SUPPORT_NOTICES } from "~/copy/support";
import { users } from "~db/schema/accounts";
import { supportMessages, supportTickets } from "~db/schema/support";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { notify } from "../notifications/notify.server";
import { queueLetter } from "../outbox/queue-letter.server";
import { ADMIN_ONLY } from "../policy.server";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { messageField, statusField } from "./fields";
import { moveTicket, requireRoom, selectThread, unknownRequest } from "./thread.server";

type Ticket = typeof supportTickets.$inferSelect;

export const readTicket = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const [[found], messages] = await ctx.db.batch([
      ctx.db
        .select({ ticket: supportTickets, email: users.email })
        .from(supportTickets)
        .innerJoin(users, eq(users.id, supportTickets.userId))
        .where(eq(supportTickets.id, id)),
      selectThread(ctx, id),
    ]);
    if (!found) throw unknownRequest();
    return { ...found.ticket, email: found.email, messages };
  },
});

export const answerTicket = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string(), message: messageField }),
  async run(ctx, { id, message }) {
    const ticket = await findTicket(ctx, id);
    const messageId = postId(ctx, id, message);
    const row = { ticketId: id, isFromStaff: true, body: message, createdAtMs: ctx.nowMs };
    await postOnce(ctx, supportMessages, eq(supportMessages.id, messageId), [
      ctx.db.insert(supportMessages).values({ id: messageId, ...row }),
      requireRoom(ctx, id),
      moveTicket(ctx, id, "answered"),
      ...tellMember(ctx, ticket, "answered"),
      audit(ctx, "ticket.answered", { subjectId: ticket.userId }),
    ]);
  },
});

/** A ticket that has this status already is left alone, so that its member is told once. */
export const setTicketStatus = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string(), status: statusField }),
  async run(ctx, { id, status }) {
    const ticket = await findTicket(ctx, id);
    const current = ctx.db
      .select({ status: supportTickets.status })
      .from(supportTickets)
      .where(eq(supportTickets.id, id));
    const unchanged = new Refusal("conflict", "It has this status already");
    const isClosing = status === "closed";
    await commit(ctx, [
      guard(ctx, sql`${current} <> ${status}`, unchanged),
      moveTicket(ctx, id, status),
      ...(isClosing ? tellMember(ctx, ticket, "closed") : []),
      audit(ctx, isClosing ? "ticket.closed" : "ticket.reopened", { subjectId: ticket.userId }),
    ]).catch((error) => {
      if (error !== unchanged) throw error;
    });
  },
});

async function findTicket({ db }: Runtime, id: string): Promise<Ticket> {
  const [ticket] = await db.select().from(supportTickets).where(eq(supportTickets.id, id));
  if (!ticket) throw unknownRequest();
  return ticket;
}

function tellMember(
  runtime: Runtime,
  { id, userId }: Ticket,
  notice: "answered" | "closed",
): Write[] {
  return [
    notify(runtime, userId, SUPPORT_NOTICES[notice](id)),
    queueLetter(runtime, { kind: "ticket", notice, ticketId: id, userId }),
  ];
}
