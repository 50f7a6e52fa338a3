import { and, eq } from "drizzle-orm";
import { MARKETS } from "~/copy/markets";
import { type CandleSource, priceKindOf } from "~/domain/markets/sources";
import type { Query } from "~db/client";
import { marketSeries, markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";
import { requireOpenMarket } from "../watchlist/open-markets.server";
import type { SeriesKey } from "./chunks.server";

export interface Provenance extends SeriesKey {
  /** Null when the market has no candle in this timeframe. */
  source: CandleSource | null;
  simulated: boolean;
}

/** Runs a query about a series, and finds in the same round trip where its candles come from. */
export async function openSeries<Row>(
  { db, actor }: Context<Member>,
  { symbol, timeframe }: SeriesKey,
  rowsQuery: Query<Row[]>,
): Promise<{ provenance: Provenance; rows: Row[] }> {
  const isThisSeries = and(eq(marketSeries.symbol, symbol), eq(marketSeries.timeframe, timeframe));
  const [[found], rows] = await db.batch([
    db
      .select({ summary: markets.summary, source: marketSeries.source })
      .from(markets)
      .leftJoin(marketSeries, isThisSeries)
      .where(eq(markets.symbol, symbol)),
    rowsQuery,
  ]);
  if (!found) throw new Refusal("not_found", MARKETS.unknown);
  requireOpenMarket(actor, symbol);
  const simulated = priceKindOf(found.summary.source) === "simulated";
  return { provenance: { symbol, timeframe, source: found.source, simulated }, rows };
}
