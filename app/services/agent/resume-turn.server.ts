import { and, desc, eq, lte } from "drizzle-orm";
import * as z from "zod";
import { AGENT } from "~/copy/agent/messages";
import { turns } from "~db/schema/agent";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { answerTurn } from "./answer-turn.server";
import { ASK_AGENT, HISTORY_TURNS } from "./open-turn.server";

/** Has the built-in analyst answer a question that was cut short. It is not counted again. */
export const resumeTurn = defineService({
  policy: ASK_AGENT,
  input: z.object({
    conversationId: z.string(AGENT.unknownConversation),
    turnId: z.number(AGENT.unknownConversation),
  }),
  async run(ctx, { conversationId, turnId }) {
    const isOwn = and(eq(turns.userId, ctx.actor.id), eq(turns.conversationId, conversationId));
    const [turn, ...earlier] = await ctx.db
      .select()
      .from(turns)
      .where(and(isOwn, lte(turns.id, turnId)))
      .orderBy(desc(turns.id))
      .limit(HISTORY_TURNS + 1);
    if (turn?.id !== turnId) throw new Refusal("not_found", AGENT.unknownConversation);
    const { question, specialist, answer } = turn;
    const history = earlier.reverse();
    if (!answer) await answerTurn(ctx, { conversationId, turnId, question, specialist, history });
    return { conversationId, turnId };
  },
});
