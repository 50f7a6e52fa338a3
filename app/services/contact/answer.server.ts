import { eq, exists } from "drizzle-orm";
import * as z from "zod";
import type { RequestStatus } from "~/domain/support/requests";
import { contactMessages, contactReplies } from "~db/schema/audience";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { queueLetter } from "../outbox/queue-letter.server";
import { ADMIN_ONLY } from "../policy.server";
import { postId, postOnce } from "../post-once.server";
import { messageField, statusField } from "../support/fields";
import { type ThreadMessage, unknownRequest } from "../support/thread.server";

/** No message has the id 0, so an address that makes no sense is a 404. */
const idField = z.number().int().catch(0);

export const readContactMessage = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: idField }),
  async run({ db }, { id }) {
    const [[found], replies] = await db.batch([
      db.select().from(contactMessages).where(eq(contactMessages.id, id)),
      db
        .select()
        .from(contactReplies)
        .where(eq(contactReplies.messageId, id))
        .orderBy(contactReplies.createdAtMs),
    ]);
    if (!found) throw unknownRequest();
    const { message, createdAtMs, ...request } = found;
    const messages: ThreadMessage[] = [
      { id: "first", isFromStaff: false, body: message, createdAtMs },
      ...replies.map((reply) => ({ ...reply, isFromStaff: true })),
    ];
    return { ...request, messages };
  },
});

export const answerContactMessage = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: idField, message: messageField }),
  async run(ctx, { id, message }) {
    const replyId = postId(ctx, id, message);
    const reply = { id: replyId, messageId: id, body: message, createdAtMs: ctx.nowMs };
    await postOnce(ctx, contactReplies, eq(contactReplies.id, replyId), [
      ...move(ctx, id, "answered"),
      ctx.db.insert(contactReplies).values(reply),
      queueLetter(ctx, { kind: "contact-reply", replyId }),
      audit(ctx, "contact.answered"),
    ]);
  },
});

export const setContactStatus = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: idField, status: statusField }),
  run: (ctx, { id, status }) =>
    commit(ctx, [
      ...move(ctx, id, status),
      audit(ctx, status === "closed" ? "contact.closed" : "contact.reopened"),
    ]),
});

function move(runtime: Runtime, id: number, status: RequestStatus): Write[] {
  const { db } = runtime;
  const isThis = eq(contactMessages.id, id);
  return [
    guard(runtime, exists(db.select().from(contactMessages).where(isThis)), unknownRequest()),
    db.update(contactMessages).set({ status }).where(isThis),
  ];
}
