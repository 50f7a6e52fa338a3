import { and, eq, exists, isNotNull, lte, type SQL } from "drizzle-orm";
import * as z from "zod";
import { FEEDS } from "~/copy/intel/sources";
import { isPublicHttps } from "~/domain/intel/links";
import { intelSources } from "~db/schema/intel";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { enqueueRefreshes } from "./sources.server";

const MAX_FEEDS = 30;

const feedInput = z.object({ feedId: z.string(FEEDS.unknown) });

export const addFeed = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    feedUrl: lineField(500).refine(isPublicHttps, FEEDS.badAddress).prefault(""),
    feedName: lineField(60).optional(),
  }),
  async run(ctx, { feedUrl, feedName }) {
    const { db } = ctx;
    const address = new URL(feedUrl);
    address.hash = "";
    const name = feedName || address.hostname.replace(/^www\./, "");
    const feed = { id: crypto.randomUUID(), topic: "news", name, url: address.href } as const;
    const feedCount = db.$count(intelSources, isNotNull(intelSources.url));
    await commit(ctx, [
      {
        statement: db.insert(intelSources).values(feed),
        refusal: Refusal.ofField("feedUrl", FEEDS.alreadyAdded, "conflict"),
      },
      guard(ctx, lte(feedCount, MAX_FEEDS), new Refusal("conflict", FEEDS.tooMany(MAX_FEEDS))),
      audit(ctx, "feed.added", { detail: feed.id }),
    ]);
    if (ctx.config.isLive) await enqueueRefreshes(ctx, [feed.id]);
  },
});

export const switchFeed = defineService({
  policy: ADMIN_ONLY,
  input: feedInput.extend({ isEnabled: z.boolean() }),
  run: (ctx, { feedId, isEnabled }) =>
    commit(ctx, [
      requireFeed(ctx, feedId),
      ctx.db.update(intelSources).set({ isEnabled, dueAtMs: 0 }).where(isFeed(feedId)),
      audit(ctx, isEnabled ? "feed.enabled" : "feed.disabled", { detail: feedId }),
    ]),
});

/** Its items stay until they are purged. */
export const removeFeed = defineService({
  policy: ADMIN_ONLY,
  input: feedInput,
  run: (ctx, { feedId }) =>
    commit(ctx, [
      requireFeed(ctx, feedId),
      ctx.db.delete(intelSources).where(isFeed(feedId)),
      audit(ctx, "feed.removed", { detail: feedId }),
    ]),
});

function isFeed(id: string): SQL | undefined {
  return and(eq(intelSources.id, id), isNotNull(intelSources.url));
}

function requireFeed(runtime: Runtime, id: string): Write {
  const found = exists(runtime.db.select().from(intelSources).where(isFeed(id)));
  return guard(runtime, found, new Refusal("not_found", FEEDS.unknown));
}
