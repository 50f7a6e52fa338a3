import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { AGENT } from "~/copy/agent/messages";
import { conversations, turns } from "~db/schema/agent";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { isUnread, timelineQuery, toTimelinePage } from "../timeline.server";
import { READ_CONVERSATIONS } from "./read-conversation.server";

/** By their last question, oldest first. */
export const listConversationsByCursor = defineService({
  policy: READ_CONVERSATIONS,
  input: timelineQuery,
  async run({ db, actor }, query) {
    const { id, userId, title, updatedAtMs } = conversations;
    const rows = await db
      .select({ id, title, updatedAtMs })
      .from(conversations)
      .where(and(eq(userId, actor.id), isUnread(query, updatedAtMs, id)))
      .orderBy(updatedAtMs, id)
      .limit(query.limit + 1);
    return toTimelinePage(rows, query.limit, (row) => row.updatedAtMs);
  },
});

export const listTurns = defineService({
  policy: READ_CONVERSATIONS,
  input: timelineQuery.extend({ conversation: z.string(AGENT.unknownConversation) }),
  async run({ db, actor }, { conversation, ...query }) {
    const { id, userId, conversationId, question, askedAtMs, answer } = turns;
    const [[own], rows] = await db.batch([
      db
        .select({ id: conversations.id })
        .from(conversations)
        .where(and(eq(conversations.id, conversation), eq(conversations.userId, actor.id))),
      db
        .select({ id, question, askedAtMs, answer })
        .from(turns)
        .where(
          and(
            eq(userId, actor.id),
            eq(conversationId, conversation),
            isUnread(query, askedAtMs, id),
          ),
        )
        .orderBy(askedAtMs, id)
        .limit(query.limit + 1),
    ]);
    if (!own) throw new Refusal("not_found", AGENT.unknownConversation);
    return toTimelinePage(rows, query.limit, (row) => row.askedAtMs);
  },
});
