import { and, desc, eq } from "drizzle-orm";
import * as z from "zod";
import { AGENT } from "~/copy/agent/messages";
import { TURNS_PER_PAGE } from "~/domain/agent/conversation";
import { users } from "~db/schema/accounts";
import { conversations, turns } from "~db/schema/agent";
import { selectLatestPrices } from "../conversations/latest-prices.server";
import { defineService } from "../define.server";
import { pageField, toPage } from "../paging";
import { limitOf } from "../policy.server";
import { Refusal } from "../refusal";
import { attemptsOf } from "../throttle.server";
import { questionsToday } from "./allowance.server";

export const READ_CONVERSATIONS = { role: "member", plan: "any", scope: "read" } as const;

const HEADING = {
  id: conversations.id,
  title: conversations.title,
  updatedAtMs: conversations.updatedAtMs,
};

export type ShownTurn = Pick<
  typeof turns.$inferSelect,
  "id" | "question" | "specialist" | "askedAtMs" | "confirmed" | "answer"
>;

/** The first page holds the latest turns, oldest first. Without an id, only today's allowance. */
export const readConversation = defineService({
  policy: READ_CONVERSATIONS,
  input: z.object({
    conversation: z.string(AGENT.unknownConversation).optional(),
    page: pageField,
  }),
  async run(ctx, { conversation: wanted = "", page }) {
    const { db, actor } = ctx;
    const { id, question, specialist, askedAtMs, confirmed, answer } = turns;
    const [[conversation = null], rows, [today], prices] = await db.batch([
      db
        .select(HEADING)
        .from(conversations)
        .where(and(eq(conversations.id, wanted), eq(conversations.userId, actor.id))),
      db
        .select({ id, question, specialist, askedAtMs, confirmed, answer })
        .from(turns)
        .where(and(eq(turns.userId, actor.id), eq(turns.conversationId, wanted)))
        .orderBy(desc(id))
        .limit(TURNS_PER_PAGE + 1)
        .offset((page - 1) * TURNS_PER_PAGE),
      db
        .select({ used: attemptsOf(ctx, questionsToday(ctx)) })
        .from(users)
        .where(eq(users.id, actor.id)),
      selectLatestPrices(ctx, wanted),
    ]);
    if (wanted && !conversation) throw new Refusal("not_found", AGENT.unknownConversation);
    const { items, hasNext } = toPage<ShownTurn>(rows, page, TURNS_PER_PAGE);
    return {
      conversation,
      turns: items.reverse(),
      page,
      hasOlder: hasNext,
      prices,
      allowance: { used: today?.used ?? 0, allowed: limitOf(actor, "dailyAnalyses") },
    };
  },
});
