import type { Answer } from "~/domain/agent/answer";
import { FactBook } from "~/domain/agent/fact-book";
import type { Context, Member } from "../context.server";
import { assemble } from "./assemble.server";
import type { Inquiry } from "./inquiry";
import { runTool } from "./run-tool.server";

export async function answerBuiltIn(ctx: Context<Member>, inquiry: Inquiry): Promise<Answer> {
  const asset = /\b[A-Z]{2,6}\b/.exec(inquiry.question)?.[0];
  const result = await runTool(ctx, { tool: "quote", input: { asset } }, new FactBook());
  return assemble({ kind: "built-in" }, inquiry.specialist, result.summary, [result]);
}
