import { REMARK_FOLLOW_UPS, REMARKS } from "~/copy/agent/remarks";
import type { Answer } from "~/domain/agent/answer";
import { FactBook } from "~/domain/agent/fact-book";
import { planSteps } from "~/domain/agent/language/plan";
import { understand } from "~/domain/agent/language/understand";
import { DAY_MS } from "~/domain/durations";
import { parisYear, parisYearStartMs } from "~/domain/tax/paris";
import { markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";
import { assemble } from "./assemble.server";
import type { Inquiry } from "./inquiry";
import { runTool, type ToolResult } from "./run-tool.server";

/** Understands by rules, and says what the tools found. */
export async function answerBuiltIn(ctx: Context<Member>, inquiry: Inquiry): Promise<Answer> {
  const { history, question, specialist } = inquiry;
  const year = parisYear(ctx.nowMs);
  const today = { year, dayOfYear: Math.floor((ctx.nowMs - parisYearStartMs(year)) / DAY_MS) + 1 };
  const rows = await ctx.db.selectDistinct({ base: markets.base }).from(markets);
  const setting = { listed: new Set(rows.map(({ base }) => base)), today, specialist };
  const { requests, topic } = understand(
    [...history.map((turn) => turn.question), question],
    setting,
  );

  const book = new FactBook();
  const paragraphs: string[] = [];
  const results: ToolResult[] = [];
  let offers: string[] = [];
  for (const step of planSteps(requests, topic)) {
    if (typeof step === "string") {
      paragraphs.push(REMARKS[step]);
      offers = REMARK_FOLLOW_UPS[step] ?? offers;
    } else {
      const result = await runTool(ctx, step, book);
      paragraphs.push(...result.summary);
      results.push(result);
    }
  }
  const answer = assemble({ kind: "built-in" }, specialist, [...new Set(paragraphs)], results);
  return answer.followUps.length > 0 ? answer : { ...answer, followUps: offers };
}
