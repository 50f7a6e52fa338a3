import { HOUR_MS } from "../durations";
import type { NewsItem } from "./news";
import { readSentiment } from "./sentiment";
import { tagAssets } from "./tag-assets";
import { toWords } from "./words";

export type Headline = Pick<NewsItem, "title" | "sourceName" | "publishedAtMs">;

export const SAME_STORY_MS = 36 * HOUR_MS;
/** One outlet may use a title again the next day, for its daily column. */
const SAME_OUTLET_MS = 6 * HOUR_MS;
const MIN_SHARED_WORDS = 0.75;

const FILLERS = new Set(
  "le la les l un une de du des d a au aux en et the an of to in on for and s".split(" "),
);

/** Nearly the same words, close in time, and the same figures, assets and tone. */
export function isSameStory(a: Headline, b: Headline, followed: ReadonlySet<string>): boolean {
  const windowMs = a.sourceName === b.sourceName ? SAME_OUTLET_MS : SAME_STORY_MS;
  if (Math.abs(a.publishedAtMs - b.publishedAtMs) > windowMs) return false;
  const [wordsA, wordsB] = [wordsOf(a.title), wordsOf(b.title)];
  const shared = [...wordsA].filter((word) => wordsB.has(word)).length;
  const share = shared / (wordsA.size + wordsB.size - shared);
  return share >= MIN_SHARED_WORDS && factsOf(a.title, followed) === factsOf(b.title, followed);
}

function wordsOf(title: string): Set<string> {
  const words = toWords(title).map(({ folded }) => folded);
  return new Set(words.filter((word) => !FILLERS.has(word)));
}

function factsOf(title: string, followed: ReadonlySet<string>): string {
  const digits = title.replace(/\D/g, "");
  const assets = tagAssets([title], followed).sort();
  return [digits, readSentiment(title, "").tone, ...assets].join(" ");
}
