import { and, between, desc, eq } from "drizzle-orm";
import { type Chunk, unpackChunks } from "~/domain/candles/chunks";
import { type ChartValues, chartValues, isLessonChart } from "~/domain/education/charts";
import { chartsIn, type Markup, parseMarkup } from "~/domain/education/markup";
import type { CandleSource } from "~/domain/markets/sources";
import type { Database, Query } from "~db/client";
import { candleChunks, marketSeries, markets } from "~db/schema/markets";

type BitcoinChunk = Chunk & { symbol: string; source: CandleSource };

export interface IllustratedText {
  markup: Markup[];
  /** Null while the site has no daily candle of bitcoin. */
  market: { symbol: string; source: CandleSource; charts: Record<string, ChartValues> } | null;
}

/** Over a thousand days: the longest chart, and the warm-up of its averages. */
const CHUNKS = 5;

/** The daily candles of the most recently updated bitcoin market, newest first. */
export function selectBitcoin(db: Database): Query<BitcoinChunk[]> {
  const { symbol, timeframe, startMs, bytes } = candleChunks;
  const freshest = db
    .select({ symbol: markets.symbol })
    .from(markets)
    .where(between(markets.symbol, "BTC-", "BTC."))
    .orderBy(desc(markets.asOfMs))
    .limit(1);
  return db
    .select({ symbol, startMs, bytes, source: marketSeries.source })
    .from(candleChunks)
    .innerJoin(
      marketSeries,
      and(eq(marketSeries.symbol, symbol), eq(marketSeries.timeframe, timeframe)),
    )
    .where(and(eq(symbol, freshest), eq(timeframe, "1d")))
    .orderBy(desc(startMs))
    .limit(CHUNKS);
}

export function illustrate(body: string, chunks: BitcoinChunk[]): IllustratedText {
  const markup = parseMarkup(body) ?? [body];
  const [latest] = chunks;
  if (!latest) return { markup, market: null };
  const daily = unpackChunks("1d", chunks.toReversed());
  const charts = chartsIn(markup)
    .filter(isLessonChart)
    .map((name) => [name, chartValues(name, daily)]);
  const { symbol, source } = latest;
  return { markup, market: { symbol, source, charts: Object.fromEntries(charts) } };
}
