import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { BACKTESTS } from "~/copy/backtests/messages";
import { type Deal, listDeals } from "~/domain/backtests/deals";
import { BACKTEST_LIMITS } from "~/domain/backtests/spec";
import { unpackChunks } from "~/domain/candles/chunks";
import type { Series } from "~/domain/candles/series";
import { lastCandles, sliceByTime } from "~/domain/candles/slice";
import { backtestMarkets, backtests } from "~db/schema/backtests";
import { candleChunks } from "~db/schema/markets";
import { defineService } from "../define.server";
import { type Page, pageField, slicePage } from "../paging";
import { Refusal } from "../refusal";
import {
  type Backtest,
  HEADING,
  isOwn,
  oneBacktest,
  READ_BACKTESTS,
  selectStudies,
  unknownBacktest,
} from "./rows.server";

const CHART_CANDLES = 500;
const CHART_CHUNKS = 3;

export interface MarketTrades {
  backtest: Backtest;
  rank: number;
  /** Newest first. */
  deals: Page<Deal>;
  /** The candles before `until`, and the deals that they show. */
  series: Series;
  shown: Deal[];
}

/** One market of a run: `market` is its rank. */
export const readMarketTrades = defineService({
  policy: READ_BACKTESTS,
  input: oneBacktest.extend({
    market: z.number().int().min(0).max(BACKTEST_LIMITS.markets).catch(0),
    until: z.number().int().catch(Number.MAX_SAFE_INTEGER),
    page: pageField,
  }),
  async run(ctx, { id, market: rank, until, page }): Promise<MarketTrades> {
    const { db } = ctx;
    const { symbol, timeframe, startMs, bytes } = candleChunks;
    const fromSpec = (path: string): SQL =>
      sql`(select ${backtests.spec} ->> ${path} from ${backtests} where ${isOwn(ctx, id)})`;
    const isCharted = and(
      eq(symbol, fromSpec(`$.symbols[${rank}]`)),
      eq(timeframe, fromSpec("$.timeframe")),
      lt(startMs, sql`min(${until}, ${fromSpec("$.toMs")})`),
    );
    const [[backtest], [played], chunks] = await db.batch([
      db.select(HEADING).from(backtests).where(isOwn(ctx, id)),
      selectStudies(db, and(isOwn(ctx, id), eq(backtestMarkets.rank, rank))),
      db
        .select({ startMs, bytes })
        .from(candleChunks)
        .where(isCharted)
        .orderBy(desc(startMs))
        .limit(CHART_CHUNKS),
    ]);
    if (!backtest) throw unknownBacktest();
    if (backtest.status !== "done") throw new Refusal("not_found", BACKTESTS.noResult);
    if (!played) throw unknownBacktest();

    const { spec } = backtest;
    const toMs = Math.min(until, spec.toMs);
    const series = lastCandles(
      sliceByTime(unpackChunks(spec.timeframe, chunks), { toMs }),
      CHART_CANDLES,
    );
    const firstMs = series.openTimeMs[0] ?? toMs;
    const deals = listDeals(played.study).reverse();
    return {
      backtest,
      rank,
      deals: slicePage(deals, page),
      series,
      shown: deals.filter(
        ({ entryTimeMs, exit }) => entryTimeMs < toMs && (exit?.timeMs ?? entryTimeMs) >= firstMs,
      ),
    };
  },
});
