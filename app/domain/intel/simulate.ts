import { type Candle, type Series, toCandles } from "../candles/series";
import { DAY_MS, HOUR_MS } from "../durations";
import { mean } from "../risk/statistics";
import type { MarketProfile } from "../simulation/profiles";
import { Draws, deriveKey } from "../simulation/random";
import { DEFAULT_SEED } from "../simulation/simulate";
import { FEAR_GREED_DAYS, type FearGreedDay } from "./fear-greed";
import type { MentionDay } from "./mentions";

/** Everything here follows from the simulated candles, so it agrees with them and never changes. */
export type SimulatedMarket = { asset: string; profile: MarketProfile; series: Series };

/** A fact about the hour that closed at `closedAtMs`. No event is ever made up. */
export type Story = {
  kind: "move" | "high" | "low" | "volume" | "recap";
  asset: string;
  closedAtMs: number;
  publishedAtMs: number;
  price: number;
  hourChange: number;
  dayChange: number;
  volumeRatio: number;
};

const WEEK_HOURS = 7 * 24;
const SHOWN_HOURS = 48;
const RECAP_HOURS = 12;
export const HOURS_NEEDED = WEEK_HOURS + SHOWN_HOURS;
export const DAYS_NEEDED = 2 * FEAR_GREED_DAYS;

export function simulateStories({ asset, series }: SimulatedMarket, nowMs: number): Story[] {
  const hours = toCandles(series);
  const stories = hours.flatMap((hour, index): Story[] => {
    if (index < WEEK_HOURS) return [];
    const week = hours.slice(index - WEEK_HOURS, index);
    const closedAtMs = hour.openTimeMs + HOUR_MS;
    const draws = drawsFor(`${asset} news`, hour);
    const publishedAtMs = closedAtMs + Math.floor(draws.uniform() * HOUR_MS);
    const volumeRatio = hour.volume / mean(week.map(({ volume }) => volume));
    const isRecapDue = (closedAtMs / HOUR_MS + deriveKey(DEFAULT_SEED, asset)) % RECAP_HOURS === 0;
    const kind = noteworthy(hour, week, volumeRatio) ?? (isRecapDue ? "recap" : null);
    const dayChange = hour.close / (week.at(-24) ?? hour).close - 1;
    const figures = { price: hour.close, hourChange: changeOf(hour), dayChange, volumeRatio };
    return kind ? [{ kind, asset, closedAtMs, publishedAtMs, ...figures }] : [];
  });
  return stories.filter(({ publishedAtMs }) => publishedAtMs <= nowMs);
}

/** People talk as much as they trade. */
export function simulateMentions(
  { profile, series }: SimulatedMarket,
  nowMs: number,
): MentionDay[] {
  const hours = toCandles(series);
  const usesPerUsd = 0.012 / Math.sqrt(profile.dailyTurnoverUsd);
  return [6, 5, 4, 3, 2, 1, 0].map((daysAgo) => {
    const dayMs = (Math.floor(nowMs / DAY_MS) - daysAgo) * DAY_MS;
    const tradedUsd = hours
      .filter(({ openTimeMs }) => openTimeMs >= dayMs && openTimeMs < dayMs + DAY_MS)
      .reduce((sum, { volume, close }) => sum + volume * close, 0);
    return { dayMs, uses: Math.round(tradedUsd * usesPerUsd) };
  });
}

/** Greed is a good week and a good month behind the day. */
export function simulateFearGreed({ close, openTimeMs }: Series): FearGreedDay[] {
  const days = Array.from(close, (price, index) => {
    const since = (length: number): number => Math.log(price / (close[index - length] ?? price));
    const value = Math.round(50 + 45 * Math.tanh(4 * since(7) + 2.5 * since(30)));
    return { dayMs: (openTimeMs[index] as number) + DAY_MS, value };
  });
  return days.slice(-FEAR_GREED_DAYS);
}

function noteworthy(hour: Candle, week: Candle[], volumeRatio: number): Story["kind"] | null {
  const usualMove = mean(week.map((candle) => Math.abs(changeOf(candle))));
  if (Math.abs(changeOf(hour)) > 3.5 * usualMove) return "move";
  // Only the first close beyond the week's range is news, not each one that follows.
  const [earlier, recent] = [week.slice(0, -RECAP_HOURS), week.slice(-RECAP_HOURS)];
  const top = Math.max(...earlier.map(({ close }) => close));
  const bottom = Math.min(...earlier.map(({ close }) => close));
  if (hour.close > top && recent.every(({ close }) => close <= top)) return "high";
  if (hour.close < bottom && recent.every(({ close }) => close >= bottom)) return "low";
  return volumeRatio > 3 ? "volume" : null;
}

function drawsFor(label: string, hour: Candle): Draws {
  return new Draws(deriveKey(DEFAULT_SEED, label), hour.openTimeMs / HOUR_MS);
}

function changeOf({ open, close }: Candle): number {
  return close / open - 1;
}
