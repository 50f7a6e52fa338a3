import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import type { Query } from "~db/client";
import { news, newsAssets } from "~db/schema/intel";
import { watchlist } from "~db/schema/members";
import type { Context, Member } from "../context.server";
import { PAGE_SIZE, pageField } from "../paging";

/** A filter that makes no sense is left out. */
export const newsFilter = z.object({
  asset: z
    .string()
    .toUpperCase()
    .regex(/^[A-Z\d]{1,20}$/)
    .optional()
    .catch(undefined),
  only: z.enum(["watched", "high-impact"]).optional().catch(undefined),
  page: pageField,
});

export type NewsFilter = z.output<typeof newsFilter>;
export type NewsRow = typeof news.$inferSelect;

/** Newest first, with one row more than a page. */
export function selectNews(
  { db, actor }: Context<Member>,
  { asset, only, page }: NewsFilter,
): Query<NewsRow[]> {
  const tagged = (condition: SQL): SQL =>
    inArray(news.key, db.select({ key: newsAssets.newsKey }).from(newsAssets).where(condition));
  const watched = db
    .select({ asset: watchlist.asset })
    .from(watchlist)
    .where(eq(watchlist.userId, actor.id));
  return db
    .select()
    .from(news)
    .where(
      and(
        asset ? tagged(eq(newsAssets.asset, asset)) : undefined,
        only === "watched" ? tagged(inArray(newsAssets.asset, watched)) : undefined,
        only === "high-impact" ? sql`${news.impact} ->> 'level' = 'high'` : undefined,
      ),
    )
    .orderBy(desc(news.publishedAtMs), desc(news.id))
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE);
}
