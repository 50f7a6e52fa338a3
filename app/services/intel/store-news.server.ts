import { and, between, gt, inArray, max, ne, notExists, type SQL } from "drizzle-orm";
import { assessNews, type NewsDraft, type NewsItem } from "~/domain/intel/news";
import { type Headline, isSameStory, SAME_STORY_MS } from "~/domain/intel/same-story";
import { sha256 } from "~/platform/secrets.server";
import { news, newsAssets } from "~db/schema/intel";
import { markets } from "~db/schema/markets";
import { noteNews } from "../alerts/firing/note-events.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";

export type KeyedNews = NewsItem & { key: string };

/** An attempt is lost only because another writer succeeded. */
const MAX_ATTEMPTS = 10;

/**
 * The only way in for news, whatever its origin. Returns the items that were new: none when the
 * same ones come again, or when another feed has already told the story.
 */
export async function storeNews(runtime: Runtime, drafts: NewsDraft[]): Promise<KeyedNews[]> {
  if (drafts.length === 0) return [];
  const { db } = runtime;
  const overtaken = new Refusal("conflict", "D'autres actualités sont en cours d'enregistrement.");
  for (let attempt = 1; ; attempt++) {
    const { fresh, lastId } = await findFresh(runtime, drafts);
    if (fresh.length === 0) return [];
    const isStillLast = notExists(db.select().from(news).where(gt(news.id, lastId)));
    try {
      await commit(runtime, [
        guard(runtime, isStillLast, overtaken),
        ...newsWrites(runtime, fresh),
      ]);
      return fresh;
    } catch (error) {
      if (error !== overtaken || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

export function newsKey(identity: string): string {
  return sha256(identity).slice(0, 32);
}

export function deleteNews({ db }: Runtime, condition: SQL): Write[] {
  const keys = db.select({ key: news.key }).from(news).where(condition);
  return [
    db.delete(newsAssets).where(inArray(newsAssets.newsKey, keys)),
    db.delete(news).where(condition),
  ];
}

/**
 * Whatever must follow from a new item exactly once belongs in this list. A feed's first reading
 * brings old items too: see `publishedAtMs`.
 */
function newsWrites(runtime: Runtime, items: KeyedNews[]): Write[] {
  const { db, nowMs } = runtime;
  const tags = items.flatMap(({ key, assets, publishedAtMs }) =>
    assets.map((asset) => ({ newsKey: key, asset, publishedAtMs })),
  );
  return [
    db.insert(news).values(items.map((item) => ({ ...item, storedAtMs: nowMs }))),
    ...(tags.length > 0 ? [db.insert(newsAssets).values(tags)] : []),
    ...noteNews(runtime, items),
  ];
}

async function findFresh(
  runtime: Runtime,
  drafts: NewsDraft[],
): Promise<{ fresh: KeyedNews[]; lastId: number }> {
  const { db, nowMs } = runtime;
  const byKey = new Map(drafts.map((draft) => [newsKey(draft.identity), draft]));
  const [[last], known, bases] = await db.batch([
    db.select({ id: max(news.id) }).from(news),
    db
      .select({ key: news.key })
      .from(news)
      .where(inArray(news.key, [...byKey.keys()])),
    db.select({ base: markets.base }).from(markets),
  ]);
  const followed = new Set(bases.map(({ base }) => base));
  for (const { key } of known) byKey.delete(key);
  const unknown = [...byKey]
    .map(([key, draft]) => ({ key, ...assessNews(draft, nowMs, followed) }))
    .sort((a, b) => a.publishedAtMs - b.publishedAtMs);

  // An alert that fires again has the same title, and is a new item all the same.
  const articles = unknown.filter(({ origin }) => origin !== "webhook");
  const told = await headlinesAround(runtime, articles);
  const repeats = new Set<KeyedNews>();
  for (const article of articles) {
    if (told.some((headline) => isSameStory(headline, article, followed))) repeats.add(article);
    else told.push(article);
  }
  return { fresh: unknown.filter((item) => !repeats.has(item)), lastId: last?.id ?? 0 };
}

async function headlinesAround({ db }: Runtime, oldestFirst: Headline[]): Promise<Headline[]> {
  const [first, last] = [oldestFirst.at(0), oldestFirst.at(-1)];
  if (!first || !last) return [];
  const { title, sourceName, publishedAtMs, origin } = news;
  const fromMs = first.publishedAtMs - SAME_STORY_MS;
  const isNear = between(publishedAtMs, fromMs, last.publishedAtMs + SAME_STORY_MS);
  return db
    .select({ title, sourceName, publishedAtMs })
    .from(news)
    .where(and(isNear, ne(origin, "webhook")));
}
