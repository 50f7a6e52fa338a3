import { eq, type SQL, sql } from "drizzle-orm";
import { WATCHLIST } from "~/domain/alerts/alert";
import type { Feeds } from "~/domain/alerts/feed-state";
import { intelMode, type PolledSource } from "~/domain/intel/sources";
import type { PriceKind } from "~/domain/markets/sources";
import type { Query } from "~db/client";
import { intelSources } from "~db/schema/intel";
import { priceKind } from "~db/schema/markets";
import { latestQuotes } from "~db/schema/providers";
import type { Runtime } from "../context.server";

type FeedRows = [{ kind: PriceKind }[], Pick<Feeds, "quotes">[], PolledSource[]];
type FeedQueries = [Query<FeedRows[0]>, Query<FeedRows[1]>, Query<FeedRows[2]>];

/**
 * The latest close among the markets of the row of `alerts` at hand. An asset's markets are a
 * range of the primary key, since `.` follows `-`.
 */
export const lastCloseOfTarget: SQL<number | null> = sql`iif(
  alerts.target = ${WATCHLIST},
  (select max(markets.as_of_ms) from watchlist cross join markets
    where watchlist.user_id = alerts.user_id
      and markets.symbol between watchlist.asset || '-' and watchlist.asset || '.'),
  (select markets.as_of_ms from markets where markets.symbol = alerts.target)
)`;

/** For a batch, whose results `toFeeds` reads. */
export function selectFeeds({ db }: Runtime): FeedQueries {
  return [
    db.select().from(priceKind),
    db.select().from(latestQuotes),
    db.select().from(intelSources).where(eq(intelSources.topic, "news")),
  ];
}

export function toFeeds({ config }: Runtime, [[prices], [latest], newsSources]: FeedRows): Feeds {
  const mode = intelMode(config.isLive, prices?.kind);
  return { mode, quotes: latest?.quotes ?? {}, newsSources };
}
