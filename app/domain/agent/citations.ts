import type { Fact } from "./fact";

/** Plain text, or the place of a fact whose value the server prints. */
export type Part = string | { factId: string };

const CITATION = /\{\{(f\d+)\}\}/;

/** Splits text at its citations. One that names no fact becomes a dash. */
export function toParts(text: string, facts: readonly Fact[]): Part[] {
  return text.split(CITATION).flatMap((piece, index): Part[] => {
    if (index % 2 === 0) return piece ? [piece] : [];
    return [facts.some(({ id }) => id === piece) ? { factId: piece } : "—"];
  });
}

/** For text that a member or a stranger wrote, so that it cannot pass for a citation. */
export function asPlainText(text: string): string {
  return text.replace(/\{(?=\{)/g, "{ ");
}
