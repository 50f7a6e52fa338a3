import { type Impact, readImpact } from "./impact";
import { webLink } from "./links";
import { readSentiment, type Sentiment } from "./sentiment";
import { tagAssets } from "./tag-assets";

export const NEWS_ORIGINS = ["feed", "webhook", "simulation"] as const;
export type NewsOrigin = (typeof NEWS_ORIGINS)[number];

/** An item as its source gives it. Its texts are plain, but not yet trusted. */
export type NewsDraft = {
  /** What makes it the same item when it comes again. */
  identity: string;
  origin: NewsOrigin;
  sourceName: string;
  title: string;
  summary?: string;
  link?: string;
  /** Named by the source, on top of those found in the text. */
  assets?: string[];
  publishedAtMs: number | null;
};

export type NewsItem = {
  origin: NewsOrigin;
  sourceName: string;
  title: string;
  summary: string;
  link: string | null;
  assets: string[];
  sentiment: Sentiment;
  impact: Impact;
  publishedAtMs: number;
};

const MAX_TITLE_LENGTH = 240;
const MAX_SUMMARY_LENGTH = 320;
const MAX_ASSETS = 10;

/**
 * Control characters, the marks that reverse the direction of the text around them, and the halves
 * of a character that JSON can spell but a database cannot hold.
 */
const BLANKS = /[ \p{Cc}\p{Surrogate}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Only what is shown is assessed, so that every reason given can be found in the text. */
export function assessNews(
  draft: NewsDraft,
  nowMs: number,
  followed: ReadonlySet<string>,
): NewsItem {
  const title = excerpt(draft.title, MAX_TITLE_LENGTH);
  const summary = excerpt(draft.summary ?? "", MAX_SUMMARY_LENGTH);
  // No-break spaces are kept for display, but the rules know only the ordinary one.
  const read = [title.replace(/\s/g, " "), summary.replace(/\s/g, " ")] as const;
  const assets = new Set([...(draft.assets ?? []), ...tagAssets(read, followed)]);
  return {
    origin: draft.origin,
    sourceName: draft.sourceName,
    title,
    summary: summary === title ? "" : summary,
    link: webLink(draft.link),
    assets: [...assets].slice(0, MAX_ASSETS),
    sentiment: readSentiment(...read),
    impact: readImpact(...read),
    // A date in the future would pin the item to the top.
    publishedAtMs: Math.min(draft.publishedAtMs ?? nowMs, nowMs),
  };
}

/** One line, cut between words. */
export function excerpt(text: string, maxLength: number): string {
  const line = text.replace(BLANKS, " ").trim();
  if (line.length <= maxLength) return line;
  const lastSpace = line.lastIndexOf(" ", maxLength - 1);
  const kept = line.slice(0, lastSpace > maxLength / 2 ? lastSpace : maxLength - 1);
  return `${kept.replace(/\p{Surrogate}$/u, "")}…`;
}
