import { decodeHTML } from "entities";
import { type AnyFeed, parseFeed } from "feedsmith";
import { parseFeedDate } from "~/domain/intel/feed-dates";
import { webLink } from "~/domain/intel/links";

export interface FeedEntry {
  id: string | undefined;
  title: string;
  summary: string;
  link: string | undefined;
  publishedAtMs: number | null;
}

type RawEntry = Partial<Record<"id" | "title" | "html" | "link" | "date", string>>;

const MAX_ENTRIES = 100;
const MAX_HTML_LENGTH = 8000;
/** WordPress ends each summary with the title again and the outlet's name, which may be a coin's. */
const WORDPRESS_FOOTER =
  /(L['’]article|The post) .{1,400} (est apparu en premier|appeared first) .*$/;

/** The newest entries, as plain text; null if this is no feed. Links are relative to `address`. */
export function readEntries(text: string, address: string): FeedEntry[] | null {
  const feed = tryToParse(text);
  if (!feed) return null;
  return rawEntries(feed)
    .map(({ id, title = "", html = "", link, date }) => {
      const summary = plainText(html).replace(WORDPRESS_FOOTER, "").trim();
      return {
        id,
        title: plainText(title) || summary,
        summary,
        link: webLink(link, address) ?? undefined,
        publishedAtMs: parseFeedDate(date),
      };
    })
    .filter(({ title }) => title)
    .sort((a, b) => (b.publishedAtMs ?? 0) - (a.publishedAtMs ?? 0))
    .slice(0, MAX_ENTRIES);
}

function tryToParse(text: string): AnyFeed | null {
  try {
    return parseFeed(text);
  } catch {
    return null;
  }
}

function rawEntries({ format, feed }: AnyFeed): RawEntry[] {
  switch (format) {
    case "rss":
      return (feed.items ?? []).map((item) => ({
        id: item.guid?.value,
        title: item.title,
        html: item.description ?? item.content?.encoded,
        link: item.link ?? (item.guid?.isPermaLink ? item.guid.value : undefined),
        date: item.pubDate ?? item.dc?.dates?.[0],
      }));
    case "rdf":
      return (feed.items ?? []).map(({ title, description, link, dc }) => ({
        title,
        html: description,
        link,
        date: dc?.dates?.[0],
      }));
    case "atom":
      return (feed.entries ?? []).map((entry) => ({
        id: entry.id,
        title: entry.title?.value,
        html: (entry.summary ?? entry.content)?.value,
        link: entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href,
        date: entry.published ?? entry.updated,
      }));
    case "json":
      return (feed.items ?? []).map((item) => ({
        id: item.id,
        title: item.title,
        html: item.summary ?? item.content_html ?? item.content_text,
        link: item.url,
        date: item.date_published,
      }));
  }
}

/** For reading, not for safety: what comes out is only ever shown as text. */
function plainText(html: string): string {
  const text = html
    .slice(0, MAX_HTML_LENGTH)
    .replace(/<(script|style)\b.*?(<\/\1>|$)|<!--.*?(-->|$)/gis, " ")
    .replace(/<\/?(?:a|b|i|em|strong|span|sup)\b[^<>]*>/gi, "")
    .replace(/<\/?[a-z][^<>]*>/gi, " ");
  return decodeHTML(text)
    .replace(/[^\S\u00a0]+/g, " ")
    .trim();
}
