import { REMARK_FOLLOW_UPS, REMARKS } from "~/copy/agent/remarks";
import type { Answer } from "~/domain/agent/answer";
import { FactBook } from "~/domain/agent/fact-book";
import type { Context, Member } from "../context.server";
import { assemble } from "./assemble.server";
import type { Inquiry } from "./inquiry";
import { planInquiry } from "./plan-inquiry.server";
import { runTool, type ToolResult } from "./run-tool.server";

/** Understands by rules, and says what the tools found. */
export async function answerBuiltIn(ctx: Context<Member>, inquiry: Inquiry): Promise<Answer> {
  const book = new FactBook();
  const paragraphs: string[] = [];
  const results: ToolResult[] = [];
  let offers: string[] = [];
  for (const step of await planInquiry(ctx, inquiry)) {
    if (typeof step === "string") {
      paragraphs.push(REMARKS[step]);
      offers = REMARK_FOLLOW_UPS[step] ?? offers;
    } else {
      const result = await runTool(ctx, step, book);
      paragraphs.push(...result.summary);
      results.push(result);
    }
  }
  const answer = assemble(
    { kind: "built-in" },
    inquiry.specialist,
    [...new Set(paragraphs)],
    results,
  );
  return answer.followUps.length > 0 ? answer : { ...answer, followUps: offers };
}
