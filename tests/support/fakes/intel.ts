import { createHash } from "node:crypto";
import type { Fake } from "./server";

type Answer = () => Response;

/** A site that serves feeds, with ETags. */
export class FakeOutlet implements Fake {
  /** The status of each answer, oldest first. */
  readonly statuses: number[] = [];
  readonly pages = new Map<string, string | Buffer | Answer>();

  constructor(readonly host: string) {}

  handle(request: Request): Response {
    const response = this.#answer(request);
    this.statuses.push(response.status);
    return response;
  }

  #answer({ url, headers }: Request): Response {
    const page = this.pages.get(new URL(url).pathname);
    if (page === undefined) return new Response("<title>Introuvable</title>", { status: 404 });
    if (typeof page === "function") return page();
    const etag = `"${createHash("md5").update(page).digest("hex")}"`;
    if (headers.get("if-none-match") === etag) return new Response(null, { status: 304 });
    return new Response(page, { headers: { etag, "content-type": "text/xml; charset=utf-8" } });
  }
}

/** https://docs.joinmastodon.org/methods/tags/ and /methods/timelines/. */
export class FakeMastodon implements Fake {
  readonly host = "mastodon.social";
  /** By hashtag, today first. */
  uses: Record<string, number[]> = {};
  timeline: Answer = () => Response.json([]);
  outage: Answer | undefined;

  handle({ url }: Request): Response {
    if (this.outage) return this.outage();
    const [, kind, name = ""] =
      /^\/api\/v1\/(tags|timelines\/tag)\/(\w+)$/.exec(new URL(url).pathname) ?? [];
    if (kind === "timelines/tag") return this.timeline();
    if (!kind) return Response.json({ error: "Record not found" }, { status: 404 });
    const today = Math.floor(Date.now() / 86_400_000);
    const history = (this.uses[name] ?? Array(7).fill(0)).map((uses, daysAgo) => ({
      day: String((today - daysAgo) * 86_400),
      uses: String(uses),
      accounts: String(Math.ceil(uses / 2)),
    }));
    return Response.json({ name, url: `https://${this.host}/tags/${name}`, history });
  }
}

export function rss(
  ...items: { title: string; link?: string; summary?: string; date?: Date }[]
): string {
  const entries = items.map(
    ({ title, link = "", summary = "", date = new Date(Date.now() - 60_000) }) => `<item>
      <title><![CDATA[${title}]]></title><link><![CDATA[${link}]]></link>
      <description><![CDATA[${summary}]]></description><pubDate>${date.toUTCString()}</pubDate>
    </item>`,
  );
  return `<?xml version="1.0"?><rss version="2.0"><channel><title>Essai</title>${entries.join("")}</channel></rss>`;
}
