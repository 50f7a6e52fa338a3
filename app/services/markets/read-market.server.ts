import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { MARKETS } from "~/copy/markets";
import { ANALYSIS_CANDLES, type Analysis } from "~/domain/analysis/analyse";
import { type PositionShare, positionShare } from "~/domain/analysis/position-share";
import { unpackChunks } from "~/domain/candles/chunks";
import type { Origin } from "~/domain/candles/origins";
import type { Series } from "~/domain/candles/series";
import { lastCandles } from "~/domain/candles/slice";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { type CandleSource, isStale } from "~/domain/markets/sources";
import { marketSeries, markets } from "~db/schema/markets";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { requireOpenMarket } from "../watchlist/open-markets.server";
import { selectRecentChunks } from "./chunks.server";
import { READ_MARKETS, selectQuotes, toQuote } from "./quotes.server";
import { symbolField } from "./series-query";

/** A market in one timeframe. */
export interface Study {
  source: CandleSource;
  origins: Origin<CandleSource>[];
  ageMs: number;
  isStale: boolean;
  analysis: Analysis;
  /** The candles that were analysed. */
  series: Series;
  position: PositionShare | null;
}

/** `study` is null when the market has no candle in this timeframe. */
export const readMarket = defineService({
  policy: READ_MARKETS,
  input: z.object({ symbol: symbolField, timeframe: z.enum(TIMEFRAMES).catch("1d") }),
  async run(ctx, { symbol, timeframe }) {
    const { db, actor, nowMs } = ctx;
    const isThisSeries = and(
      eq(marketSeries.symbol, symbol),
      eq(marketSeries.timeframe, timeframe),
    );
    const [[row], [stored], chunks] = await db.batch([
      selectQuotes(ctx, eq(markets.symbol, symbol)),
      db.select().from(marketSeries).where(isThisSeries),
      selectRecentChunks(db, { symbol, timeframe }),
    ]);
    if (!row) throw new Refusal("not_found", MARKETS.unknown);
    requireOpenMarket(actor, symbol);
    const market = toQuote(ctx, row);
    if (!stored) return { market, timeframe, study: null };

    const { source, origins, analysis } = stored;
    const { asOfMs, volatility } = analysis;
    const study: Study = {
      source,
      origins,
      ageMs: nowMs - asOfMs,
      isStale: isStale(timeframe, asOfMs, nowMs),
      analysis,
      series: lastCandles(unpackChunks(timeframe, chunks), ANALYSIS_CANDLES),
      position: volatility && positionShare(volatility.atrFraction, actor.preferences),
    };
    return { market, timeframe, study };
  },
});

/** The price alone, which every plan sees on every market. */
export const readQuote = defineService({
  policy: READ_MARKETS,
  input: z.object({ symbol: symbolField }),
  async run(ctx, { symbol }) {
    const [row] = await selectQuotes(ctx, eq(markets.symbol, symbol));
    if (!row) throw new Refusal("not_found", MARKETS.unknown);
    return toQuote(ctx, row);
  },
});
