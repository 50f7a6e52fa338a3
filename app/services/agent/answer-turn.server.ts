import { and, eq, isNull } from "drizzle-orm";
import { AGENT } from "~/copy/agent/messages";
import type { Answer } from "~/domain/agent/answer";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { onDuty } from "~/domain/agent-model/roster";
import { foldAccents } from "~/domain/fold-accents";
import { logError } from "~/platform/log.server";
import { turns } from "~db/schema/agent";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";
import { answerBuiltIn } from "./built-in.server";
import type { Inquiry } from "./inquiry";

/** Null leaves the question to the built-in analyst. So does a `Refusal`, whose message is shown. */
export type ModelAnalyst = (ctx: Context<Member>, inquiry: Inquiry) => Promise<Answer | null>;

/** Answers a stored question, by the model if there is one and it manages, and stores the answer. */
export async function answerTurn(
  ctx: Context<Member>,
  inquiry: Inquiry,
  model?: ModelAnalyst,
): Promise<Answer> {
  if (inquiry.repeat?.answer) return inquiry.repeat.answer;
  // A repeat is not counted, so it must not cost a call.
  const answer = await write(ctx, inquiry, inquiry.repeat ? undefined : model);
  const prose = answer.paragraphs.flat().filter((part) => typeof part === "string");
  await ctx.db
    .update(turns)
    .set({ answer, searchText: foldAccents([inquiry.question, ...prose].join(" ")) })
    .where(and(eq(turns.id, inquiry.turnId), eq(turns.userId, ctx.actor.id), isNull(turns.answer)));
  return answer;
}

async function write(
  ctx: Context<Member>,
  inquiry: Inquiry,
  model: ModelAnalyst | undefined,
): Promise<Answer> {
  let notice: string | undefined;
  try {
    const answer = await model?.(ctx, inquiry);
    if (answer) return answer;
  } catch (error) {
    if (!(error instanceof Refusal)) logError("The language model failed", ctx.requestId, error);
    notice = error instanceof Refusal ? error.message : AGENT.modelFailed;
  }
  const answer = await answerBuiltIn(ctx, inquiry);
  const [specialist = answer.specialist] = onDuty(ctx.settings.specialists, [
    answer.specialist,
    ...SPECIALISTS,
  ]);
  return { ...answer, specialist, author: { kind: "built-in", notice } };
}
