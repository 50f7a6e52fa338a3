import { and, eq, ne, notExists } from "drizzle-orm";
import * as z from "zod";
import { MARKETS } from "~/copy/markets";
import { type Series, seriesLength } from "~/domain/candles/series";
import { closedCandles } from "~/domain/candles/slice";
import type { Timeframe } from "~/domain/candles/timeframe";
import { CANDLE_SOURCES, priceKindOf } from "~/domain/markets/sources";
import { summarise } from "~/domain/markets/summary";
import { type Market, parseSymbol } from "~/domain/markets/symbol";
import { marketSeries, markets } from "~db/schema/markets";
import { noteCandle } from "../alerts/firing/note-events.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { patternWrites } from "../patterns/record.server";
import { Refusal } from "../refusal";
import { requestScan } from "../signals/request-scan.server";
import { upsertChunks } from "./chunks.server";
import { type MarketUpdate, planUpdate } from "./plan-update.server";
import { claimPriceKind } from "./price-kind.server";

/** An attempt is lost only because another writer succeeded. */
const MAX_ATTEMPTS = 5;

/**
 * The only way in for candles, whatever their source. Hours are rolled up, and the candles, their
 * analyses and the market's summary change in one batch. Returns the timeframes that changed:
 * none when the same candles come again.
 */
export const storeCandles = defineService({
  policy: { role: "system" },
  input: z.object({
    symbol: z.string(),
    source: z.enum(CANDLE_SOURCES),
    series: z.array(z.custom<Series>()),
  }),
  async run(ctx, { symbol, source, series: given }): Promise<Timeframe[]> {
    const market = parseSymbol(symbol);
    if (!market) throw Refusal.ofField("symbol", MARKETS.badSymbol);
    const series = given.map((part) => closedCandles(part, ctx.nowMs)).filter(seriesLength);
    if (series.length === 0) return [];

    const overtaken = new Refusal("conflict", MARKETS.concurrentWrite);
    for (let attempt = 1; ; attempt++) {
      const update = await planUpdate(ctx.db, { symbol: market.symbol, source, series });
      if (update.changed.length === 0) return [];
      try {
        await commit(ctx, [
          ...claimPriceKind(ctx, priceKindOf(source)),
          guardRevision(ctx, market, update, overtaken),
          ...marketWrites(ctx, market, update),
        ]);
        return update.changed.map(({ row }) => row.timeframe);
      } catch (error) {
        if (error !== overtaken || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  },
});

function guardRevision(
  ctx: Runtime,
  market: Market,
  update: MarketUpdate,
  refusal: Refusal,
): Write {
  const hasMoved = and(eq(markets.symbol, market.symbol), ne(markets.revision, update.revision));
  return guard(ctx, notExists(ctx.db.select().from(markets).where(hasMoved)), refusal);
}

/** Whatever must follow from a new candle exactly once belongs in this list. */
function marketWrites(ctx: Runtime, market: Market, update: MarketUpdate): Write[] {
  const { db } = ctx;
  const summary = summarise([...update.unchanged, ...update.changed.map(({ row }) => row)]);
  const state = { revision: update.revision + 1, asOfMs: summary.asOfMs, summary };
  return [
    db
      .insert(markets)
      .values({ ...market, ...state })
      .onConflictDoUpdate({ target: markets.symbol, set: state }),
    ...update.changed.flatMap(({ row, chunks }) => [
      upsertChunks(db, { symbol: row.symbol, timeframe: row.timeframe }, chunks),
      requestScan(db, row, chunks),
      db
        .insert(marketSeries)
        .values(row)
        .onConflictDoUpdate({ target: [marketSeries.symbol, marketSeries.timeframe], set: row }),
    ]),
    ...update.changed.flatMap((change) => patternWrites(ctx, change)),
    ...update.changed.flatMap(({ row }) => noteCandle(ctx, row)),
  ];
}
