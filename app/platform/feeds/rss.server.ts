import { isPublicHttps } from "~/domain/intel/links";
import type { Config } from "../config";
import { download, OutboundError } from "../outbound.server";
import { decodeFeed } from "./decode-feed";
import { type FeedEntry, readEntries } from "./parse-feed";

/** What lets the server answer that nothing has changed. */
export interface Validators {
  etag: string | null;
  lastModified: string | null;
}

export class BadRedirect extends OutboundError {
  constructor() {
    super("refused", "The redirect loops, or leaves public https addresses");
  }
}

const MAX_FEED_BYTES = 2_000_000;
const MAX_REDIRECTS = 4;
const NOT_MODIFIED = 304;
const ACCEPT = "application/rss+xml, application/atom+xml, application/xml;q=0.9, */*;q=0.5";

/** No entries when the feed has not changed. Throws an `OutboundError`. */
export async function fetchFeed(
  config: Config,
  url: string,
  known: Validators,
): Promise<{ entries: FeedEntry[]; validators: Validators }> {
  const conditions = {
    ...(known.etag && { "If-None-Match": known.etag }),
    ...(known.lastModified && { "If-Modified-Since": known.lastModified }),
  };
  let address = url;
  for (let hops = 0; hops <= MAX_REDIRECTS && isPublicHttps(address); hops++) {
    const { status, headers, bytes } = await download(config, address, {
      headers: { Accept: ACCEPT, ...conditions },
      maxBytes: MAX_FEED_BYTES,
      redirect: "manual",
    });
    if (status === NOT_MODIFIED) return { entries: [], validators: known };
    if (status >= 300) {
      address = URL.parse(headers.get("Location") ?? "", address)?.href ?? "";
      continue;
    }
    const entries = readEntries(decodeFeed(bytes, headers.get("Content-Type") ?? ""), address);
    if (!entries) throw new OutboundError("malformed", "Neither RSS nor Atom");
    const validators = { etag: headers.get("ETag"), lastModified: headers.get("Last-Modified") };
    return { entries, validators };
  }
  throw new BadRedirect();
}
