import { foldAccents } from "../fold-accents";

export interface Article {
  slug: string;
  title: string;
  /** What people type for it, and that its text lacks. */
  keywords: string;
  paragraphs: string[];
  link: { label: string; to: string };
}

const FILLER = new Set(
  "au aux avec ce comment dans de des du en est et je la le les ma me mes mon ne ou par pas pour pourquoi que quel quelle qui se sur un une ai faire".split(
    " ",
  ),
);

/** The articles that hold the most words of `search`, best first. All of them for no search. */
export function searchArticles<A extends Article>(articles: readonly A[], search: string): A[] {
  const wanted = wordsOf(search)
    .filter((word) => word.length > 1 && !FILLER.has(word))
    .map((word) => (word.length > 3 ? word.replace(/[sx]$/, "") : word));
  if (wanted.length === 0) return search ? [] : [...articles];

  const scored = articles.map((article) => {
    const heading = `${article.title} ${article.keywords}`;
    const found = countIn(`${heading} ${article.paragraphs.join(" ")}`, wanted);
    return { article, found, weight: countIn(heading, wanted) + countIn(article.title, wanted) };
  });
  // One stray word does not spoil a search, but one word in three is no match.
  const needed = Math.max(Math.ceil(wanted.length / 2), ...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found >= needed)
    .sort((a, b) => b.weight - a.weight)
    .map(({ article }) => article);
}

function countIn(text: string, wanted: string[]): number {
  const words = wordsOf(text);
  return wanted.filter((start) => words.some((word) => word.startsWith(start))).length;
}

function wordsOf(text: string): string[] {
  return foldAccents(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}
