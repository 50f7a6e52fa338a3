import { rollUp, type SeriesByTimeframe } from "../candles/roll-up";
import type { Series } from "../candles/series";
import { closedCandles, sliceByTime, type TimeRange } from "../candles/slice";
import { candleOpenMs } from "../candles/timeframe";
import { DAY_MS } from "../durations";
import { FIRST_DAY } from "./daily-walk";
import { hourlyCandles } from "./hourly-candles";
import { hourlyWalk } from "./hourly-walk";
import type { MarketProfile } from "./profiles";
import { deriveKey } from "./random";

export const DEFAULT_SEED = 1;
export const DAILY_HISTORY_DAYS = 1096;
const INTRADAY_HISTORY_DAYS = 90;

/** Generates one market at a time, so that each can be stored and forgotten. */
export type Simulator<Result> = (profile: MarketProfile) => Result;

/** The hourly candles that open and close within the range. A candle never depends on the range. */
export function simulateHours(seed: number, { fromMs, toMs }: TimeRange): Simulator<Series> {
  const fromDay = Math.max(FIRST_DAY, Math.floor(fromMs / DAY_MS));
  const toDay = Math.ceil(toMs / DAY_MS);
  const market = hourlyWalk(deriveKey(seed, "market"), fromDay, toDay);
  return (profile) => {
    const own = hourlyWalk(deriveKey(seed, profile.symbol), fromDay, toDay);
    const key = deriveKey(seed, `${profile.symbol} candles`);
    const wholeDays = hourlyCandles(profile, { market, own, key, fromDay });
    return closedCandles(sliceByTime(wholeDays, { fromMs }), toMs);
  };
}

/**
 * What storage needs to be current at `nowMs`: three years of daily candles and 90 days of the
 * others, or, given when its last hourly candle closed, everything from the start of that day.
 */
export function simulateMarkets(
  seed: number,
  nowMs: number,
  storedUntilMs?: number,
): Simulator<SeriesByTimeframe> {
  const dayMs = candleOpenMs("1d", storedUntilMs ?? nowMs);
  const isFirstFill = storedUntilMs === undefined;
  const dailyFromMs = isFirstFill ? dayMs - DAILY_HISTORY_DAYS * DAY_MS : dayMs;
  const intradayFromMs = isFirstFill ? dayMs - INTRADAY_HISTORY_DAYS * DAY_MS : dayMs;
  const hoursOf = simulateHours(seed, { fromMs: dailyFromMs, toMs: nowMs });
  return (profile) => {
    const hours = hoursOf(profile);
    const recent = sliceByTime(hours, { fromMs: intradayFromMs });
    return { "1h": recent, "4h": rollUp(recent, "4h"), "1d": rollUp(hours, "1d") };
  };
}
