import { count, eq } from "drizzle-orm";
import { PROVIDERS, type ProviderHealth } from "~/domain/markets/providers";
import { isStale } from "~/domain/markets/sources";
import type { Query } from "~db/client";
import { markets } from "~db/schema/markets";
import { backfills, listings } from "~db/schema/providers";
import type { Runtime } from "../context.server";
import { selectHealth } from "../providers/health.server";

type Followed = { symbol: string; asOfMs: number | null };

export interface FeedReport {
  nowMs: number;
  providers: ProviderHealth[];
  followed: number;
  /** Followed, but without a first candle yet. */
  unfilled: number;
  /** Most traded first. */
  stale: string[];
  backfills: number;
}

/** For the caller's batch; `toFeedReport` takes their results. */
export function selectFeedState(
  runtime: Runtime,
): [Query<ProviderHealth[]>, Query<Followed[]>, Query<{ rows: number }[]>] {
  const { db } = runtime;
  return [
    selectHealth(runtime, PROVIDERS),
    db
      .select({ symbol: listings.symbol, asOfMs: markets.asOfMs })
      .from(listings)
      .leftJoin(markets, eq(markets.symbol, listings.symbol))
      .where(eq(listings.isListed, true))
      .orderBy(listings.rank),
    db.select({ rows: count() }).from(backfills),
  ];
}

/** Null on a site that is not live. */
export function toFeedReport(
  { config, nowMs }: Runtime,
  [providers, followed, [pending]]: [ProviderHealth[], Followed[], { rows: number }[]],
): FeedReport | null {
  if (!config.isLive) return null;
  const stale = followed.filter(({ asOfMs }) => asOfMs !== null && isStale("1h", asOfMs, nowMs));
  return {
    nowMs,
    providers,
    followed: followed.length,
    unfilled: followed.filter(({ asOfMs }) => asOfMs === null).length,
    stale: stale.map(({ symbol }) => symbol),
    backfills: pending?.rows ?? 0,
  };
}
