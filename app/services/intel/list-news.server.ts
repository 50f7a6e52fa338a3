import { and, eq, inArray, type SQL } from "drizzle-orm";
import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { news, newsAssets } from "~db/schema/intel";
import { defineService } from "../define.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { isUnread, timelineQuery, toTimelinePage } from "../timeline.server";

export const listNews = defineService({
  policy: READ_MARKETS,
  input: timelineQuery.extend({
    asset: z
      .string(PARAMETERS.asset)
      .regex(/^[A-Za-z\d]{1,20}$/, PARAMETERS.asset)
      .toUpperCase()
      .optional()
      .describe("Only the items about it, such as BTC."),
  }),
  async run({ db }, { asset, ...query }) {
    const about = (wanted: string): SQL =>
      inArray(
        news.key,
        db.select({ key: newsAssets.newsKey }).from(newsAssets).where(eq(newsAssets.asset, wanted)),
      );
    const rows = await db
      .select()
      .from(news)
      .where(and(asset ? about(asset) : undefined, isUnread(query, news.publishedAtMs, news.id)))
      .orderBy(news.publishedAtMs, news.id)
      .limit(query.limit + 1);
    return toTimelinePage(rows, query.limit, (row) => row.publishedAtMs);
  },
});
