import type { Answer, Author } from "~/domain/agent/answer";
import { toParts } from "~/domain/agent/citations";
import type { Specialist } from "~/domain/agent/specialists";
import type { ToolResult } from "./run-tool.server";
import { TOOLS } from "./tools/registry.server";

const MAX_FOLLOW_UPS = 3;

/** An answer from paragraphs that cite the facts of `results`. */
export function assemble(
  author: Author,
  picked: Specialist | null,
  paragraphs: readonly string[],
  results: readonly ToolResult[],
): Answer {
  const facts = results.flatMap((result) => result.facts);
  const firstTool = TOOLS.find(({ name }) => name === results[0]?.call.tool);
  return {
    author,
    specialist: picked ?? firstTool?.specialists[0] ?? "alpha-analyst",
    paragraphs: paragraphs.map((text) => toParts(text, facts)),
    facts,
    cards: results.flatMap(({ cards }) => cards),
    proposals: results.flatMap(({ proposals }) => proposals),
    followUps: [...new Set(results.flatMap(({ followUps }) => followUps))].slice(0, MAX_FOLLOW_UPS),
    calls: results.map(({ call }) => call),
  };
}
