import { AGENT } from "~/copy/agent/messages";
import type { ToolCall } from "~/domain/agent/answer";
import type { Fact } from "~/domain/agent/fact";
import type { FactBook } from "~/domain/agent/fact-book";
import type { Context, Member } from "../context.server";
import { explainIssue } from "../explain-issue";
import { Refusal } from "../refusal";
import { requireOnDuty } from "../specialists/on-duty.server";
import type { Finding } from "./tool";
import { TOOLS } from "./tools/registry.server";

export interface ToolResult extends Required<Finding> {
  call: ToolCall;
  facts: Fact[];
  /** Bad input, an unknown asset, a plan that lacks the feature: the summary says which. */
  isRefused: boolean;
}

export function mayReadHoldings({ settings, config }: Context): boolean {
  return settings.agent.readsHoldings ?? config.isLocal;
}

/** Runs as the member. Calls that share a book must run one after the other. */
export async function runTool(
  ctx: Context<Member>,
  call: ToolCall,
  book: FactBook,
): Promise<ToolResult> {
  const known = book.facts.length;
  const empty = { call, cards: [], proposals: [], followUps: [] };
  try {
    const finding = await find(ctx, call, book);
    return { ...empty, ...finding, facts: book.facts.slice(known), isRefused: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    book.facts.length = known;
    return { ...empty, summary: [error.message], facts: [], isRefused: true };
  }
}

function find(ctx: Context<Member>, call: ToolCall, book: FactBook): Promise<Finding> {
  const tool = TOOLS.find(({ name }) => name === call.tool);
  if (!tool) throw new Refusal("not_found", AGENT.unknownTool);
  requireOnDuty(ctx, tool.specialists);
  if (tool.readsHoldings && !mayReadHoldings(ctx)) {
    throw new Refusal("forbidden", AGENT.holdingsOff);
  }
  const input = tool.input.safeParse(call.input, { error: explainIssue });
  if (!input.success) throw new Refusal("invalid", input.error.issues[0]?.message ?? "");
  return tool.run(ctx, input.data, book);
}
