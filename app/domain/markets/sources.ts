import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import { MINUTE_MS } from "../durations";

export const CANDLE_SOURCES = [
  "simulation",
  "csv-file",
  "binance-file",
  "kraken-file",
  "kraken",
  "coinbase",
] as const;
export type CandleSource = (typeof CANDLE_SOURCES)[number];

export const RATE_SOURCES = ["simulation", "ecb"] as const;
export type RateSource = (typeof RATE_SOURCES)[number];

export const PRICE_KINDS = ["simulated", "real"] as const;
export type PriceKind = (typeof PRICE_KINDS)[number];

/** How late a candle may be before its market is called stale. */
const GRACE_MS = 15 * MINUTE_MS;

export function priceKindOf(source: CandleSource | RateSource): PriceKind {
  return source === "simulation" ? "simulated" : "real";
}

/** A file ends where it ends: no newer candle is expected from it. */
export function isFileSource(source: CandleSource): boolean {
  return source.endsWith("-file");
}

/** Whether the candle after the one that closed at `asOfMs` is overdue. */
export function isStale(timeframe: Timeframe, asOfMs: number, nowMs: number): boolean {
  return nowMs > asOfMs + TIMEFRAME_MS[timeframe] + GRACE_MS;
}
