import type { Answer } from "~/domain/agent/answer";
import type { Specialist } from "~/domain/agent/specialists";

/** A question that is stored and counted, and waits for its answer. */
export interface Inquiry {
  conversationId: string;
  turnId: number;
  question: string;
  specialist: Specialist | null;
  /** The last turns before it, oldest first. */
  history: { question: string; answer: Answer | null }[];
  /** Present when it was sent before and is not counted again, with the answer that it got. */
  repeat?: { answer: Answer | null };
}
