import { and, eq, gt, gte, inArray, or, type SQL, sql } from "drizzle-orm";
import { chunkSpanMs } from "~/domain/candles/chunks";
import { COLUMNS, type Column } from "~/domain/candles/series";
import { DAY_MS } from "~/domain/durations";
import { RATE_LIFE_MS } from "~/domain/markets/conversion";
import { QUOTES } from "~/domain/prices/price-book";
import type { MarketPrices, PriceData, TypedPrice } from "~/domain/prices/price-data";
import type { Database, Query } from "~db/client";
import { typedPrices } from "~db/schema/ledger";
import { candleChunks, euroRates, markets, priceKind } from "~db/schema/markets";
import { listOf } from "../sql.server";

export interface PriceScope {
  userId: string;
  /** Tickers, or a subquery in brackets that gives them. */
  assets: readonly string[] | SQL;
  /** No earlier price is asked for. */
  fromMs: number | SQL;
}

type MarketRow = { symbol: string; base: string; quote: string } & MarketPrices["latest"];
type CloseRow = { symbol: string; openTimesMs: Float64Array; closes: Float64Array };
type RateRow = { rates: [number, number][]; kind: string | null };

export type PriceRows = [MarketRow[], CloseRow[], RateRow[], TypedPrice[]];
type PriceQueries = [Query<MarketRow[]>, Query<CloseRow[]>, Query<RateRow[]>, Query<TypedPrice[]>];

export async function loadPrices(db: Database, scope: PriceScope): Promise<PriceData> {
  return toPriceData(await db.batch(selectPrices(db, scope)));
}

/** Four queries to spread at the end of a batch. Their rows go to `toPriceData`. */
export function selectPrices(db: Database, scope: PriceScope): PriceQueries {
  const { symbol, base, quote, summary, asOfMs } = markets;
  const assets = Array.isArray(scope.assets) ? listOf(scope.assets) : scope.assets;
  const isWanted = and(
    or(sql`${base} in ${assets}`, inArray(base, QUOTES)),
    inArray(quote, QUOTES),
  );
  const sinceMs = sql`${scope.fromMs} - ${RATE_LIFE_MS + DAY_MS}`;

  return [
    db
      .select({
        symbol,
        base,
        quote,
        atMs: asOfMs,
        price: sql<number>`${summary} ->> 'price'`,
        source: sql<MarketRow["source"]>`${summary} ->> 'source'`,
      })
      .from(markets)
      .where(isWanted)
      .orderBy(symbol),
    db
      .select({
        symbol: candleChunks.symbol,
        openTimesMs: chunkColumn("openTimeMs"),
        closes: chunkColumn("close"),
      })
      .from(candleChunks)
      .where(
        and(
          inArray(candleChunks.symbol, db.select({ symbol }).from(markets).where(isWanted)),
          eq(candleChunks.timeframe, "1d"),
          gt(candleChunks.startMs, sql`${sinceMs} - ${chunkSpanMs("1d")}`),
        ),
      )
      .orderBy(candleChunks.symbol, candleChunks.startMs),
    db
      .select({
        rates: sql`json_group_array(json_array(day_ms, usd_per_eur))`.mapWith(JSON.parse),
        kind: sql<string | null>`(select kind from ${priceKind})`,
      })
      .from(euroRates)
      .where(gte(euroRates.dayMs, sql`min(${sinceMs}, (select max(day_ms) from ${euroRates}))`)),
    selectTypedPrices(db, scope.userId),
  ];
}

export function selectTypedPrices(db: Database, userId: string): Query<TypedPrice[]> {
  const { asset, atMs, currency, price } = typedPrices;
  return db
    .select({ asset, atMs, currency, price })
    .from(typedPrices)
    .where(eq(typedPrices.userId, userId))
    .orderBy(asset, atMs);
}

export function toPriceData([marketRows, chunks, [rateRow], typed]: PriceRows): PriceData {
  const rates = (rateRow?.rates ?? []).sort(([a], [b]) => a - b);
  return {
    isSimulated: rateRow?.kind === "simulated",
    markets: marketRows.map(({ symbol, base, quote, ...latest }) => {
      const own = chunks.filter((chunk) => chunk.symbol === symbol);
      const timesMs = own.flatMap((chunk) => Array.from(chunk.openTimesMs, (ms) => ms + DAY_MS));
      const prices = own.flatMap((chunk) => Array.from(chunk.closes));
      return { base, quote, latest, closes: { timesMs, prices } };
    }),
    rates: { timesMs: rates.map(([dayMs]) => dayMs), prices: rates.map(([, rate]) => rate) },
    typed,
  };
}

/** Cut out by the database, so that two columns in six travel. */
function chunkColumn(name: Column): SQL<Float64Array> {
  const size = sql`(length(${candleChunks.bytes}) / ${sql.raw(String(COLUMNS.length))})`;
  const position = sql.raw(String(COLUMNS.indexOf(name)));
  return sql`substr(${candleChunks.bytes}, 1 + ${position} * ${size}, ${size})`.mapWith(
    (bytes: ArrayBuffer) => new Float64Array(new Uint8Array(bytes).slice().buffer),
  );
}
