import { findLargeTrades, TRADE_ASSETS } from "~/domain/intel/large-trades";
import { linkIdentity } from "~/domain/intel/links";
import { HASHTAGS } from "~/domain/intel/mentions";
import type { NewsDraft } from "~/domain/intel/news";
import { fetchFearGreed } from "~/platform/feeds/fear-greed.server";
import { tradesCall } from "~/platform/feeds/kraken-trades";
import { fetchHashtag } from "~/platform/feeds/mastodon.server";
import type { FeedEntry } from "~/platform/feeds/parse-feed";
import { fetchFeed } from "~/platform/feeds/rss.server";
import type { Runtime } from "../context.server";
import { askKraken } from "../providers/call.server";
import type { Reading } from "./readings";
import type { SourceRow } from "./sources.server";

/** Throws an `OutboundError`. */
export async function* readLive(runtime: Runtime, source: SourceRow): AsyncGenerator<Reading> {
  const { config } = runtime;
  const { topic, url, etag, lastModified } = source;
  switch (topic) {
    case "news": {
      const { entries, validators } = await fetchFeed(config, url ?? "", { etag, lastModified });
      yield { topic, drafts: entries.map((entry) => toDraft(source, entry)), validators };
      return;
    }
    case "social":
      for (const [asset, tag] of Object.entries(HASHTAGS)) {
        yield { topic, mentions: { asset, ...(await fetchHashtag(config, tag)) } };
      }
      return;
    case "trades":
      for (const asset of TRADE_ASSETS) {
        const orders = findLargeTrades(await askKraken(runtime, tradesCall(asset)));
        yield { topic, trades: orders.map((order) => ({ ...order, asset })) };
      }
      return;
    case "fear-greed":
      yield { topic, days: await fetchFearGreed(config) };
  }
}

function toDraft(source: SourceRow, { id, ...entry }: FeedEntry): NewsDraft {
  const identity = entry.link ? linkIdentity(entry.link) : `${source.url} ${id ?? entry.title}`;
  return { ...entry, identity, origin: "feed", sourceName: source.name };
}
