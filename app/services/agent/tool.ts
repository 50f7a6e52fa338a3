import type * as z from "zod";
import type { Card, Proposal } from "~/domain/agent/answer";
import type { FactBook } from "~/domain/agent/fact-book";
import type { Specialist } from "~/domain/agent/specialists";
import type { Context, Member } from "../context.server";

export interface Finding {
  /** French paragraphs that lead with the answer. Every figure in them is a citation. */
  summary: string[];
  cards?: Card[];
  /** A tool never writes: this is as far as it goes. */
  proposals?: Proposal[];
  followUps?: string[];
}

export interface Tool<S extends z.ZodObject = z.ZodObject> {
  name: string;
  /** For a language model. */
  description: string;
  input: S;
  /** Whose field it is. The first one signs an answer that begins with this tool. */
  specialists: readonly [Specialist, ...Specialist[]];
  readsHoldings?: boolean;
  /** Its cards quote strangers. Its summary never does. */
  isUntrusted?: boolean;
  /** Its finding may hold proposals. */
  proposes?: boolean;
  run(ctx: Context<Member>, input: z.output<S>, book: FactBook): Promise<Finding>;
}

export function defineTool<S extends z.ZodObject>(tool: Tool<S>): Tool {
  return tool;
}
