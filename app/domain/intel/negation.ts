import { buildLexicon, findTerms, type TermMatch, type Word } from "./words";

const NEGATIONS = buildLexicon([
  [
    true,
    `ne, n, pas, jamais, aucun(|e), sans, ni, dément(|ent), évite(|nt), échappe, fin (de|du|des),
     lève (l|son|ses), not, no, never, without, cannot, den(y|ies|ied), avoids, fail(|s|ed) to,
     lifts, (isn|aren|wasn|won|don|doesn|didn|hasn|can)'t`,
  ],
  [
    false,
    `ne (cesse|cessent) (de|d), n'en finit (pas|plus), sans (précédent|doute|surprise),
     pas seulement, not (only|just), no doubt`,
  ],
]);

const REACH_WORDS = 3;

/** Whether a negation stands shortly before the term. « Ne cesse de chuter » is none. */
export function isNegated(clause: readonly Word[], term: TermMatch<unknown>): boolean {
  return findTerms(clause, NEGATIONS).some(
    ({ value, start, end }) => value && start <= term.start && term.start - end < REACH_WORDS,
  );
}
