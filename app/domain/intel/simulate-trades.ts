import { candleOpenMs } from "../candles/timeframe";
import { HOUR_MS } from "../durations";
import type { MarketProfile } from "../simulation/profiles";
import { Draws, deriveKey } from "../simulation/random";
import { DEFAULT_SEED } from "../simulation/simulate";
import { simulateTicks, TICK_STEP_MS } from "../simulation/ticks";
import { LARGE_TRADE_USD, type Trade } from "./large-trades";

const TURNOVER_PER_TRADE_USD = 8_000_000;

/** The large trades of this hour and the last, each at the simulated tick of its instant. */
export function simulateTrades(profile: MarketProfile, nowMs: number): Trade[] {
  const hourMs = candleOpenMs("1h", nowMs);
  const trades = [hourMs - HOUR_MS, hourMs].flatMap((openMs) => tradesOfHour(profile, openMs));
  return trades.filter(({ atMs }) => atMs <= nowMs);
}

function tradesOfHour(profile: MarketProfile, openMs: number): Trade[] {
  const prices = simulateTicks(DEFAULT_SEED, openMs)(profile);
  const draws = new Draws(deriveKey(DEFAULT_SEED, `${profile.symbol} trades`), openMs / HOUR_MS);
  const length = Math.ceil(profile.dailyTurnoverUsd / 24 / TURNOVER_PER_TRADE_USD);
  return Array.from({ length }, () => {
    const step = Math.floor(draws.uniform() * prices.length);
    const priceUsd = prices[step] as number;
    return {
      atMs: openMs + step * TICK_STEP_MS,
      side: priceUsd > (prices[step - 1] ?? priceUsd) ? "buy" : "sell",
      priceUsd,
      quantity: (LARGE_TRADE_USD * Math.exp(Math.abs(draws.normal()))) / priceUsd,
    };
  });
}
