import { foldAccents } from "../fold-accents";

/** `folded` has no capitals or accents; `written` is for quoting. */
export type Word = { written: string; folded: string };

/** Finds a term in a clause. `start` is the index of its first word. */
export type TermMatch<T> = { value: T; written: string; start: number; end: number };

/** Terms by their folded words, joined by a space. */
export type Lexicon<T> = ReadonlyMap<string, T>;

const LONGEST_TERM_WORDS = 4;
const CLAUSE_END = /[.,](?!\d)|[;:!?…|–—]|\s-\s|\b(?:mais|but|tandis|while|alors qu)\b/i;

export function toWords(text: string): Word[] {
  const written = text.normalize("NFC").match(/\d+(?:[.,]\d+)*|\p{L}[\p{L}\d]*/gu) ?? [];
  return written.map((word) => ({ written: word, folded: foldAccents(word) }));
}

export function toClauses(text: string): Word[][] {
  return text.split(CLAUSE_END).map(toWords);
}

/**
 * Reads lists of terms separated by commas. `chut(e|es|ent)` stands for three terms, and `gain(|s)`
 * for two.
 */
export function buildLexicon<T>(lists: readonly (readonly [T, string])[]): Lexicon<T> {
  return new Map(
    lists.flatMap(([value, list]) =>
      list
        .split(",")
        .flatMap(expand)
        .map((term) => [spell(toWords(term), "folded"), value] as const),
    ),
  );
}

/** From left to right, the longest term first; a word serves once. */
export function findTerms<T>(words: readonly Word[], lexicon: Lexicon<T>): TermMatch<T>[] {
  const matches: TermMatch<T>[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(start + LONGEST_TERM_WORDS, words.length); end > start; end--) {
      const candidate = words.slice(start, end);
      const value = lexicon.get(spell(candidate, "folded"));
      if (value === undefined) continue;
      matches.push({ value, written: spell(candidate, "written"), start, end });
      start = end - 1;
      break;
    }
  }
  return matches;
}

/** Beside another word in capitals, as in « ROYAUME-UNI » or « BITCOIN NEAR RECORD ». */
export function isShouted(before: string, after: string): boolean {
  const neighbours = [/(\p{Lu}{2,})[ -]$/u.exec(before), /^[ -](\p{Lu}{2,})/u.exec(after)];
  return neighbours.some((match) => match && match[1] !== "ETF");
}

function spell(words: readonly Word[], form: keyof Word): string {
  return words.map((word) => word[form]).join(" ");
}

function expand(term: string): string[] {
  const [, before, choices, after] = /^([^(]*)\(([^)]*)\)(.*)$/s.exec(term) ?? [];
  return choices?.split("|").flatMap((choice) => expand(`${before}${choice}${after}`)) ?? [term];
}
