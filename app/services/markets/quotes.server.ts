import { and, eq, type SQL, sql } from "drizzle-orm";
import { assetName } from "~/domain/markets/assets";
import {
  type Conversion,
  convertPrice,
  type DatedRate,
  RATE_LIFE_MS,
} from "~/domain/markets/conversion";
import { isStale } from "~/domain/markets/sources";
import type { MarketSummary } from "~/domain/markets/summary";
import type { Market } from "~/domain/markets/symbol";
import type { LastTrade, LiveTrade, TickSource } from "~/domain/ticks/tick";
import type { Query } from "~db/client";
import { euroRates, markets } from "~db/schema/markets";
import { watchlist } from "~db/schema/members";
import { latestQuotes } from "~db/schema/providers";
import type { Context, Member } from "../context.server";

export const READ_MARKETS = { role: "member", plan: "analysis", scope: "read" } as const;

/** A market's latest price, as one member sees it. */
export interface Quote extends Market, MarketSummary {
  name: string;
  isWatched: boolean;
  ageMs: number;
  isStale: boolean;
  conversion: Conversion;
  /** Null unless it is newer than the candle that gave `price`. */
  lastTrade: LiveTrade | null;
}

interface QuoteRow extends Market {
  summary: MarketSummary;
  watchedAsset: string | null;
  rate: DatedRate | null;
  trade: (LastTrade & { source: TickSource }) | null;
}

/** The rate of the day on which the market's last candle traded, or of the few days before. */
const rateOfMarket: SQL<DatedRate | null> = sql`(
  select json_object(
    'dayMs', ${euroRates.dayMs}, 'usdPerEur', ${euroRates.usdPerEur}, 'source', ${euroRates.source}
  ) from ${euroRates}
  where ${euroRates.dayMs} < ${markets.asOfMs}
    and ${euroRates.dayMs} >= ${markets.asOfMs} - ${RATE_LIFE_MS}
  order by ${euroRates.dayMs} desc limit 1
)`.mapWith(JSON.parse);

const tradeOfMarket: SQL<QuoteRow["trade"]> = sql`(
  select json_set(
    ${latestQuotes.quotes} -> ('$."' || ${markets.symbol} || '"'), '$.source', ${latestQuotes.source}
  ) from ${latestQuotes}
)`.mapWith(JSON.parse);

export function selectQuotes({ db, actor }: Context<Member>, where?: SQL): Query<QuoteRow[]> {
  const { symbol, base, quote, summary } = markets;
  return db
    .select({
      symbol,
      base,
      quote,
      summary,
      watchedAsset: watchlist.asset,
      rate: rateOfMarket,
      trade: tradeOfMarket,
    })
    .from(markets)
    .leftJoin(watchlist, and(eq(watchlist.userId, actor.id), eq(watchlist.asset, base)))
    .where(where)
    .orderBy(symbol);
}

export function toQuote({ actor, nowMs }: Context<Member>, row: QuoteRow): Quote {
  const { summary, watchedAsset, rate, trade, ...market } = row;
  const { price, timeframe, asOfMs } = summary;
  return {
    ...market,
    ...summary,
    name: assetName(market.base),
    isWatched: watchedAsset !== null,
    ageMs: nowMs - asOfMs,
    isStale: isStale(timeframe, asOfMs, nowMs),
    conversion: convertPrice({ price, quote: market.quote }, actor.preferences.currency, rate),
    lastTrade: trade && trade.atMs > asOfMs ? { ...trade, ageMs: nowMs - trade.atMs } : null,
  };
}
