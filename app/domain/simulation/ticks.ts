import { type Candle, candleAt } from "../candles/series";
import { HOUR_MS, SECOND_MS } from "../durations";
import type { MarketProfile } from "./profiles";
import { Draws, deriveKey } from "./random";
import { type Simulator, simulateHours } from "./simulate";

export const TICK_STEP_MS = 2 * SECOND_MS;
const STEPS = HOUR_MS / TICK_STEP_MS;
/** The wandering between two turning points, as a share of the hour's range. */
const NOISE = 0.4;

/** An hour's prices, one a step. Their first, highest, lowest and last are its candle's. */
export function simulateTicks(seed: number, hourMs: number): Simulator<Float64Array> {
  const hourOf = simulateHours(seed, { fromMs: hourMs, toMs: hourMs + HOUR_MS });
  return (profile) => {
    const draws = new Draws(deriveKey(seed, `${profile.symbol} ticks`), hourMs / HOUR_MS);
    return pathThrough(candleAt(hourOf(profile), 0), profile, draws);
  };
}

function pathThrough(candle: Candle, profile: MarketProfile, draws: Draws): Float64Array {
  const { open, high, low, close } = candle;
  const [first, second] = close >= open ? [low, high] : [high, low];
  const turnIn = (half: number): number =>
    1 + Math.floor((half + draws.uniform()) * (STEPS / 2 - 1));
  const [firstAt, secondAt] = [turnIn(0), turnIn(1)];
  const deviation = (NOISE * (high - low)) / Math.sqrt(STEPS);
  const ticksPerUnit = 10 ** profile.priceDecimals;

  const path = new Float64Array(STEPS).fill(open);
  let price = open;
  for (let step = 1; step < STEPS; step++) {
    const [target, targetAt] =
      step <= firstAt
        ? [first, firstAt]
        : step <= secondAt
          ? [second, secondAt]
          : [close, STEPS - 1];
    const stepsLeft = targetAt - step + 1;
    price += (target - price) / stepsLeft + (stepsLeft > 1 ? deviation * draws.normal() : 0);
    price = Math.min(high, Math.max(low, price));
    path[step] = Math.round(price * ticksPerUnit) / ticksPerUnit;
  }
  return path;
}
