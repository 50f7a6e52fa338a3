import * as z from "zod";
import type { Series } from "~/domain/candles/series";
import { sliceByTime, type TimeRange } from "~/domain/candles/slice";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { SECOND_MS } from "~/domain/durations";
import { toSeries } from "~/domain/feeds/exchange-candles";
import { type Market, parseSymbol } from "~/domain/markets/symbol";
import type { Config } from "../config";
import { downloadJson, OutboundError } from "../outbound.server";

// https://docs.cdp.coinbase.com/api-reference/exchange-api/rest-api/products/get-product-candles

const PRODUCTS = "https://api.exchange.coinbase.com/products";
/** A longer range is refused. */
export const COINBASE_PAGE = 300;

export type CoinbasePage = TimeRange & { symbol: string; timeframe: "1h" | "1d" };

const value = z.number();
const rows = z.array(
  z.tuple([value, value, value, value, value, value]).transform((row) => {
    const [seconds, low, high, open, close, volume] = row;
    return { openTimeMs: seconds * SECOND_MS, open, high, low, close, volume };
  }),
);
const products = z.array(z.object({ id: z.string(), status: z.string().default("online") }));

/** Periods without a trade have no candle. Null when Coinbase does not quote the market. */
export async function getCoinbaseCandles(
  config: Config,
  { symbol, timeframe, fromMs, toMs }: CoinbasePage,
): Promise<Series | null> {
  const query = new URLSearchParams({
    granularity: String(TIMEFRAME_MS[timeframe] / SECOND_MS),
    start: new Date(fromMs).toISOString(),
    end: new Date(toMs - TIMEFRAME_MS[timeframe]).toISOString(),
  });
  try {
    const candles = await downloadJson(config, `${PRODUCTS}/${symbol}/candles?${query}`, rows);
    const series = toSeries(timeframe, candles);
    if (!series) throw new OutboundError("malformed", `The candles are not ${timeframe} ones`);
    // Rows may precede `start`.
    return sliceByTime(series, { fromMs, toMs });
  } catch (error) {
    if (error instanceof OutboundError && error.details.status === 404) return null;
    throw error;
  }
}

export async function getCoinbaseMarkets(config: Config): Promise<Market[]> {
  const quoted = await downloadJson(config, PRODUCTS, products);
  return quoted.flatMap(({ id, status }) => (status === "online" && parseSymbol(id)) || []);
}
