import type { TimeRange } from "../candles/slice";
import { DAY_MS } from "../durations";
import type { EuroRate } from "../history/read-rates";
import { dailyWalk } from "./daily-walk";
import { deriveKey } from "./random";

const ANCHOR_USD_PER_EUR = 1.12;
const DAILY_VOLATILITY = 0.004;

/** An invented rate for each day that starts within the range, to four decimals like the ECB's. */
export function simulateEuroRates(seed: number, { fromMs, toMs }: TimeRange): EuroRate[] {
  const fromDay = Math.ceil(fromMs / DAY_MS);
  const days = dailyWalk(deriveKey(seed, "euro"), fromDay, Math.ceil(toMs / DAY_MS));
  return days.map(({ open }, index) => ({
    dayMs: (fromDay + index) * DAY_MS,
    usdPerEur: Number((ANCHOR_USD_PER_EUR * Math.exp(DAILY_VOLATILITY * open)).toFixed(4)),
  }));
}
