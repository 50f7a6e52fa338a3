import type { Series } from "~/domain/candles/series";
import type { Context } from "~/services/context.server";
import { storeCandles } from "~/services/markets/store-candles.server";
import { measurePatterns } from "~/services/patterns/measure.server";
import { rows } from "../support/accounts";
import type { Site } from "../support/site";

export async function store(site: Site, symbol: string, series: Series) {
  return storeCandles(await site.system(), { symbol, source: "csv-file", series: [series] });
}

/** Does what the queue would, to the end. Returns how many series were summarised. */
export async function measureAll(ctx: Context): Promise<number> {
  let count = 0;
  while (await measurePatterns(ctx, {})) count++;
  return count;
}

export async function storedReport(site: Site) {
  const [row] = await rows(site, "select report from pattern_evidence");
  return JSON.parse(String(row?.report ?? null));
}
