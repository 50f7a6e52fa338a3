import { type Series, toCandles } from "~/domain/candles/series";
import { toIsoTime } from "~/domain/iso-time";
import type { CandleSource } from "~/domain/markets/sources";
import { storeCandles } from "~/services/markets/store-candles.server";
import type { Site } from "./site";

/** Candles of the test's own making. For lifelike ones, give `markets` to `useSite`. */
export async function storeSeries(
  site: Site,
  symbol: string,
  series: Series,
  source: CandleSource = "csv-file",
) {
  return storeCandles(await site.system(), { symbol, source, series: [series] });
}

/** In our own layout. */
export function toCsv(series: Series): string {
  const lines = toCandles(series).map(({ openTimeMs, open, high, low, close, volume }) =>
    [toIsoTime(openTimeMs), open, high, low, close, volume].join(","),
  );
  return ["time,open,high,low,close,volume", ...lines].join("\n");
}
