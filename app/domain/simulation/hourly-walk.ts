import { dailyWalk, type WalkDay } from "./daily-walk";
import { Draws, deriveKey } from "./random";

/** `levels` holds each hour's open, then the last close; `variances` holds one value an hour. */
export type HourlyWalk = { levels: Float64Array; variances: Float64Array };

/** By UTC hour: quiet before Europe wakes, busiest when New York opens. */
const HOUR_ACTIVITY = [
  1.15, 1.05, 0.9, 0.8, 0.72, 0.7, 0.75, 0.82, 0.92, 0.88, 0.85, 0.88, 1.08, 1.4, 1.7, 1.6, 1.45,
  1.25, 1.15, 1.12, 1.12, 0.95, 0.95, 0.85,
];
const BURST_PERSISTENCE = 0.6;
const BURST_SIZE = 1.05;
const BURST_NOISE = BURST_SIZE * Math.sqrt(1 - BURST_PERSISTENCE ** 2);

/** A random walk, hour by hour, over whole days. */
export function hourlyWalk(key: number, fromDay: number, toDay: number): HourlyWalk {
  const days = dailyWalk(deriveKey(key, "days"), fromDay, toDay);
  const hoursKey = deriveKey(key, "hours");
  const walk = {
    levels: new Float64Array(days.length * 24 + 1),
    variances: new Float64Array(days.length * 24),
  };
  for (const [index, day] of days.entries()) {
    const draws = new Draws(hoursKey, fromDay + index);
    const variances = walk.variances.subarray(index * 24, index * 24 + 24);
    spreadVariance(variances, day, draws);
    bridge(walk.levels.subarray(index * 24, index * 24 + 25), variances, day, draws);
  }
  return walk;
}

/** Shares the day's variance between its hours, in bursts. */
function spreadVariance(variances: Float64Array, day: WalkDay, draws: Draws): void {
  let burst = BURST_SIZE * draws.normal();
  let total = 0;
  for (let hour = 0; hour < 24; hour++) {
    burst = BURST_PERSISTENCE * burst + BURST_NOISE * draws.normal();
    const weight = (HOUR_ACTIVITY[hour] as number) * Math.exp(burst);
    variances[hour] = weight;
    total += weight;
  }
  const scale = (day.volatility * day.volatility) / total;
  for (let hour = 0; hour < 24; hour++) variances[hour] = (variances[hour] as number) * scale;
}

/**
 * A Brownian bridge from the day's open to its close. The close was drawn with the same total
 * variance, so the hours are independent: the morning says nothing about the evening.
 */
function bridge(levels: Float64Array, variances: Float64Array, day: WalkDay, draws: Draws): void {
  let level = day.open;
  let remaining = day.volatility * day.volatility;
  levels[0] = level;
  for (let hour = 0; hour < 23; hour++) {
    const variance = variances[hour] as number;
    const share = variance / remaining;
    level += share * (day.close - level) + Math.sqrt(variance * (1 - share)) * draws.normal();
    remaining -= variance;
    levels[hour + 1] = level;
  }
  levels[24] = day.close;
}
