import { type SQL, sql } from "drizzle-orm";
import { lastCloseTimeMs, type Series, seriesLength } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { candleOpenMs, TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { planBackfill } from "~/domain/feeds/backfill";
import { isSameAsset } from "~/domain/feeds/exchange-candles";
import { marketSeries } from "~db/schema/markets";
import type { Context } from "../context.server";
import { storeCandles } from "../markets/store-candles.server";
import { holdBackfills } from "./backfill.server";
import type { CandleFeed } from "./exchanges.server";

/** Where each stored series of a market ends. */
export type Ends = Partial<Record<Timeframe, { untilMs: number; close: number }>>;

export function endsOf(symbol: SQL): SQL<Ends> {
  return sql`(
    select json_group_object(timeframe, json_object(
      'untilMs', analysis ->> 'asOfMs', 'close', analysis ->> 'close'
    )) from ${marketSeries} where ${marketSeries}.symbol = ${symbol}
  )`.mapWith(JSON.parse);
}

/**
 * Stores the candles that follow the stored ones, which are never rewritten: signals were issued
 * on them. Returns whether the market is now current.
 */
export async function updateMarket(
  ctx: Context,
  { symbol, ends }: { symbol: string; ends: Ends },
  feed: CandleFeed,
): Promise<boolean> {
  const { nowMs } = ctx;
  const fetchNew = async (timeframe: Timeframe): Promise<Series> => {
    const fromMs = ends[timeframe]?.untilMs;
    return sliceByTime(await feed.latest(timeframe, fromMs), { fromMs });
  };

  const hours = await fetchNew("1h");
  if (seriesLength(hours) === 0) return false;
  const lastClose = ends["1h"]?.close;
  const isOtherAsset = lastClose !== undefined && !isSameAsset(lastClose, hours.open[0] as number);
  if (feed.source === "coinbase" && isOtherAsset) return false;

  const series = [hours];
  for (const timeframe of ["4h", "1d"] as const) {
    if (!rollsUp(hours, ends, timeframe)) series.push(await fetchNew(timeframe));
  }
  const planned = series.flatMap((fresh) => {
    const storedUntilMs = ends[fresh.timeframe]?.untilMs;
    return planBackfill(fresh, { storedUntilMs, window: feed.window, nowMs }) ?? [];
  });
  await holdBackfills(ctx, symbol, planned);
  await storeCandles(ctx, { symbol, source: feed.source, series });
  return (lastCloseTimeMs(hours) ?? 0) >= candleOpenMs("1h", nowMs);
}

/** Whether these hours follow on from the stored ones, and the coarser series had kept up. */
function rollsUp(hours: Series, ends: Ends, timeframe: Timeframe): boolean {
  const firstMs = hours.openTimeMs[0] as number;
  const coarseUntilMs = ends[timeframe]?.untilMs ?? 0;
  return firstMs === ends["1h"]?.untilMs && firstMs < coarseUntilMs + TIMEFRAME_MS[timeframe];
}
