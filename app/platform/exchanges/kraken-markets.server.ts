import * as z from "zod";
import type { Series } from "~/domain/candles/series";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { toSeries } from "~/domain/feeds/exchange-candles";
import type { Offer } from "~/domain/feeds/listing";
import { parseKrakenName } from "~/domain/markets/exchange-pairs";
import type { KrakenCall } from "./kraken.server";

/** Whatever `since` says, the candle in progress included. */
export const KRAKEN_WINDOW = 720;

const decimal = z.union([z.string().min(1), z.number()]).pipe(z.coerce.number());
/** Today, then the last 24 hours. */
const last24Hours = z.tuple([decimal, decimal]).transform(([, value]) => value);

const pair = z.object({ wsname: z.string(), status: z.string().default("online") });
const ticker = z.object({ v: last24Hours, p: last24Hours, h: last24Hours, l: last24Hours });
const row = z
  .tuple([z.number(), decimal, decimal, decimal, decimal, z.unknown(), decimal], z.unknown())
  .transform(([seconds, open, high, low, close, , volume]) => {
    return { openTimeMs: seconds * SECOND_MS, open, high, low, close, volume };
  });

/** One odd pair among a thousand must not cost us the others. */
const byPair = z.record(z.string(), z.unknown());
type ByPair = z.output<typeof byPair>;

export const ALL_PAIRS = { method: "AssetPairs", schema: byPair } as const;
export const ALL_TICKERS = { method: "Ticker", schema: byPair } as const;

export function toOffers(pairs: ByPair, tickers: ByPair): Offer[] {
  return Object.entries(pairs).flatMap(([krakenPair, entry]) => {
    const { data } = pair.safeParse(entry);
    const market = data && data.status !== "delisted" && parseKrakenName(data.wsname);
    if (!market) return [];
    const last = ticker.safeParse(tickers[krakenPair]).data;
    const day = last && { turnover: last.v * last.p, high: last.h, low: last.l };
    return { ...market, krakenPair, isOpen: data.status === "online", day };
  });
}

/** The committed candles from `fromMs` on, or as far back as Kraken goes. */
export function candlesCall(
  krakenPair: string,
  timeframe: Timeframe,
  fromMs: number | undefined,
): KrakenCall<z.ZodType<Series>> {
  const stepMs = TIMEFRAME_MS[timeframe];
  const query: Record<string, string> = { pair: krakenPair, interval: String(stepMs / MINUTE_MS) };
  if (fromMs !== undefined) query.since = String((fromMs - stepMs) / SECOND_MS);
  // The rows come under Kraken's own name for the pair, beside `last`. The last one is unfinished.
  const schema = byPair
    .transform((result): unknown => Object.values(result).find(Array.isArray))
    .pipe(z.array(row))
    .transform((rows) => toSeries(timeframe, rows.slice(0, -1)))
    .pipe(z.custom<Series>((series) => series !== null));
  return { method: "OHLC", query, schema };
}
