import { fromCandles } from "~/domain/candles/series";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { HOUR_MS } from "~/domain/durations";
import type { CandleSource } from "~/domain/markets/sources";
import type { PriceMove, TickSource } from "~/domain/ticks/tick";
import { storeCandles } from "~/services/markets/store-candles.server";
import { absorbTicks } from "~/services/ticks/absorb.server";
import { type Account, rows } from "../support/accounts";
import type { Fields } from "../support/form";
import type { Site } from "../support/site";

/** The close of the hour in progress: the first candle that an alert made now can fire on. */
export function nextCloseMs(): number {
  // Not one so near that it could pass while a test is being set up.
  return candleOpenMs("1h", Date.now() + 10 * 60_000) + HOUR_MS;
}

export async function systemAt(site: Site, nowMs: number) {
  return { ...(await site.system()), nowMs };
}

/** Hourly candles with these closes, the last of which closes at `endMs`. */
export async function storeCloses(
  site: Site,
  symbol: string,
  closes: number[],
  { endMs = candleOpenMs("1h", Date.now()), lateMs = 0, source = "kraken" as CandleSource } = {},
) {
  const candles = closes.map((close, i) => {
    const open = closes[i - 1] ?? close;
    const [low, high] = [Math.min(open, close), Math.max(open, close)];
    return { openTimeMs: endMs - (closes.length - i) * HOUR_MS, open, high, low, close, volume: 1 };
  });
  const series = [fromCandles("1h", candles)];
  await storeCandles(await systemAt(site, endMs + lateMs), { symbol, source, series });
}

export async function createAlert({ browser }: Account, kind: string, fields: Fields) {
  const form = await browser.get(`/dashboard/alerts/new?kind=${kind}`);
  return browser.submit(form, "create-alert", fields);
}

/** One `ticks` job, run at the time of its last tick unless `nowMs` says otherwise. */
export async function tick(
  site: Site,
  given: Pick<PriceMove, "symbol" | "last"> & Partial<PriceMove>,
  { source = "kraken" as TickSource, nowMs = 0 } = {},
) {
  const { last, atMs = Date.now() } = given;
  const move = { high: last, low: last, fromMs: atMs, atMs, ...given };
  await absorbTicks(await systemAt(site, nowMs || atMs), { source, moves: [move] });
}

/** The titles under the bell since the welcome, oldest first, with plain spaces. */
export async function bell(site: Site, { id }: Account): Promise<string[]> {
  const found = await rows(
    site,
    "select title from notifications where user_id = ? order by id",
    id,
  );
  return found.slice(1).map(({ title }) => String(title).replace(/\s/g, " "));
}
