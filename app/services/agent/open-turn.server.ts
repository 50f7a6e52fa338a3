import { and, desc, eq, exists } from "drizzle-orm";
import * as z from "zod";
import { AGENT } from "~/copy/agent/messages";
import { FIELDS } from "~/copy/errors";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { foldAccents } from "~/domain/fold-accents";
import { conversations, turns } from "~db/schema/agent";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { paragraphsField } from "../fields";
import { postId, postNumberedOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { requireOnDuty } from "../specialists/on-duty.server";
import { countQuestion } from "./allowance.server";
import type { Inquiry } from "./inquiry";

/** A question is stored and spends the day's allowance, which a read key must not do. */
export const ASK_AGENT = { role: "member", plan: "analysis", scope: "write" } as const;

export const HISTORY_TURNS = 6;
const TITLE_LENGTH = 80;

export const questionInput = z.object({
  question: paragraphsField(1000).min(1, AGENT.questionRequired).prefault(""),
  specialist: z.enum(SPECIALISTS, FIELDS.unknownChoice).optional(),
  conversationId: z.string(AGENT.unknownConversation).optional(),
});

/** Counts the question and stores it before anyone answers, so that it cannot be lost. */
export const openTurn = defineService({
  policy: ASK_AGENT,
  input: questionInput,
  async run(ctx, { question, specialist = null, conversationId: existing }): Promise<Inquiry> {
    const { db, actor, nowMs } = ctx;
    requireOnDuty(ctx, specialist ? [specialist] : SPECIALISTS);
    const submitted = postId(ctx, question, specialist, existing);
    const conversationId = existing ?? submitted;
    const isNew = await postNumberedOnce(ctx, submitted, [
      ...(existing ? resume(ctx, existing) : [start(ctx, conversationId, question)]),
      ...countQuestion(ctx),
      db.insert(turns).values({
        userId: actor.id,
        conversationId,
        question,
        specialist,
        askedAtMs: nowMs,
        searchText: foldAccents(question),
      }),
    ]);
    const recent = await db
      .select()
      .from(turns)
      .where(and(eq(turns.userId, actor.id), eq(turns.conversationId, conversationId)))
      .orderBy(desc(turns.id))
      .limit(HISTORY_TURNS + 1);
    const own = recent.find(
      (turn) => turn.question === question && (!isNew || turn.askedAtMs === nowMs),
    );
    if (!own) throw new Refusal("not_found", AGENT.unknownConversation);
    const history = recent.filter(({ id }) => id < own.id).reverse();
    const repeat = isNew ? undefined : { answer: own.answer };
    return { conversationId, turnId: own.id, question, specialist, history, repeat };
  },
});

function start({ db, actor, nowMs }: Context<Member>, id: string, question: string): Write {
  const letters = [...question.replace(/\s+/g, " ")];
  const title =
    letters.slice(0, TITLE_LENGTH).join("") + (letters.length > TITLE_LENGTH ? "…" : "");
  return db.insert(conversations).values({
    id,
    userId: actor.id,
    title,
    searchText: foldAccents(title),
    createdAtMs: nowMs,
    updatedAtMs: nowMs,
  });
}

function resume(ctx: Context<Member>, id: string): Write[] {
  const { db, actor, nowMs } = ctx;
  const isOwn = and(eq(conversations.id, id), eq(conversations.userId, actor.id));
  const unknown = new Refusal("not_found", AGENT.unknownConversation);
  return [
    guard(ctx, exists(db.select().from(conversations).where(isOwn)), unknown),
    db.update(conversations).set({ updatedAtMs: nowMs }).where(isOwn),
  ];
}
