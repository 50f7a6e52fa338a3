import { and, desc, eq } from "drizzle-orm";
import { printAnswer } from "~/copy/agent/figures";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { DEFAULT_INSTRUCTIONS, HOUSE_RULES, TO_MODEL } from "~/copy/agent-model/instructions";
import { formatDate } from "~/copy/format";
import type { Answer } from "~/domain/agent/answer";
import type { Specialist } from "~/domain/agent/specialists";
import type { Message } from "~/platform/model/call.server";
import { instructionVersions, ownInstructions } from "~db/schema/agent-model";
import type { Inquiry } from "../agent/inquiry";
import { mayReadHoldings } from "../agent/run-tool.server";
import { TOOLS } from "../agent/tools/registry.server";
import type { Context, Member } from "../context.server";
import { hasFeature } from "../policy.server";
import { modelHost, selectConsent } from "./consent.server";

/** All that a model is told before its first step. */
export interface Briefing {
  system: string;
  messages: Message[];
  maySeeHoldings: boolean;
  /** Whether `messages` already show some. */
  hasHoldings: boolean;
}

export async function prepareBriefing(
  ctx: Context<Member>,
  inquiry: Inquiry,
  specialist: Specialist,
): Promise<Briefing> {
  const { db, actor, settings } = ctx;
  const { timeZone } = actor.preferences;
  const [[latest], [own], [consent]] = await db.batch([
    db
      .select()
      .from(instructionVersions)
      .where(eq(instructionVersions.specialist, specialist))
      .orderBy(desc(instructionVersions.version))
      .limit(1),
    db
      .select()
      .from(ownInstructions)
      .where(and(eq(ownInstructions.userId, actor.id), eq(ownInstructions.specialist, specialist))),
    selectConsent(ctx),
  ]);
  const maySeeHoldings = mayReadHoldings(ctx) && consent?.host === modelHost(ctx);
  const system = [
    TO_MODEL.identity(
      SPECIALIST_TEXT[specialist].name,
      settings.brand.name,
      formatDate(ctx.nowMs, timeZone),
    ),
    latest?.text ?? DEFAULT_INSTRUCTIONS[specialist],
    ...(own && hasFeature(actor, "own-instructions") ? [TO_MODEL.ownInstructions(own.text)] : []),
    HOUSE_RULES,
  ];
  const earlier = inquiry.history.flatMap(({ question, answer }): Message[] => {
    const isSent = answer && (maySeeHoldings || !showsHoldings(answer));
    return [
      { role: "user", content: question },
      {
        role: "assistant",
        content: (isSent && printAnswer(answer, timeZone)) || TO_MODEL.answerLeftOut,
      },
    ];
  });
  return {
    system: system.join("\n\n"),
    messages: [...earlier, { role: "user", content: inquiry.question }],
    maySeeHoldings,
    hasHoldings:
      maySeeHoldings && inquiry.history.some(({ answer }) => answer && showsHoldings(answer)),
  };
}

/** A model that saw holdings may have repeated them in words, with no fact to show for it. */
function showsHoldings({ author, calls, facts }: Answer): boolean {
  return (
    (author.kind === "model" && author.sawHoldings) ||
    facts.some(({ isHeld }) => isHeld) ||
    calls.some(({ tool }) => TOOLS.find(({ name }) => name === tool)?.readsHoldings)
  );
}
