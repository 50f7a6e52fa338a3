import { eq, type SQL, sql } from "drizzle-orm";
import type { CandleSource } from "~/domain/markets/sources";
import type { Query } from "~db/client";
import { markets } from "~db/schema/markets";
import { latestQuotes } from "~db/schema/providers";
import type { Runtime } from "../context.server";

export type LastPrice = { symbol: string; base: string; price: number; source: CandleSource };

/** Each market's last tick, or its last close where that is newer. */
export function selectLastPrices({ db }: Runtime, where?: SQL): Query<LastPrice[]> {
  const { symbol, base, summary, asOfMs } = markets;
  const tick = sql`${latestQuotes.quotes} -> ('$."' || ${symbol} || '"')`;
  return db
    .select({
      symbol,
      base,
      price: sql<number>`iif(${tick} ->> 'atMs' >= ${asOfMs}, ${tick} ->> 'price', ${summary} ->> 'price')`,
      source: sql<CandleSource>`${summary} ->> 'source'`.as("candle_source"),
    })
    .from(markets)
    .leftJoin(latestQuotes, eq(latestQuotes.id, 1))
    .where(where)
    .orderBy(symbol);
}
