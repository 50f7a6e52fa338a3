/**
 * Neighbouring days resemble each other, and markets fall together. So whole blocks of days are
 * drawn again, each with every trade that closed in it on any market.
 */
import { DAY_MS } from "../durations";
import type { Trade } from "../engine/state";
import { Draws } from "../simulation/random";
import { dayOpenMs } from "./days";
import { DAYS_A_YEAR, tradeReturn } from "./metrics";
import type { BacktestSpec } from "./spec";

export const BOOTSTRAP = { seed: 1, resamples: 2000, confidence: 0.95, fewestBlocks: 8 };

export type Interval = { low: number; high: number };

/** Null with too few blocks to draw from. */
export type Intervals = {
  blockDays: number;
  expectancy: Interval | null;
  annualReturn: Interval | null;
};

type Block = { sum: number; count: number };
type Observation = [day: number, value: number];

export function bootstrap(spec: BacktestSpec, daily: Float64Array, trades: Trade[]): Intervals {
  const days = daily.length - 1;
  const blockDays = Math.ceil(Math.sqrt(days));
  const byTrade = trades.map(
    (trade): Observation => [(trade.exitTimeMs - dayOpenMs(spec, 0)) / DAY_MS, tradeReturn(trade)],
  );
  const byDay = Array.from(
    daily.subarray(1),
    (value, day): Observation => [day, Math.log(value / (daily[day] as number))],
  );
  const isMeasurable = days >= DAYS_A_YEAR && daily.every((value) => value > 0);
  const pace = isMeasurable ? meanInterval(toBlocks(byDay, blockDays)) : null;
  const yearly = (logReturn: number): number => Math.expm1(logReturn * DAYS_A_YEAR);
  return {
    blockDays,
    expectancy: meanInterval(toBlocks(byTrade, blockDays)),
    annualReturn: pace && { low: yearly(pace.low), high: yearly(pace.high) },
  };
}

function toBlocks(observations: Observation[], blockDays: number): Block[] {
  const blocks = new Map<number, Block>();
  for (const [day, value] of observations) {
    const rank = Math.floor(day / blockDays);
    const { sum = 0, count = 0 } = blocks.get(rank) ?? {};
    blocks.set(rank, { sum: sum + value, count: count + 1 });
  }
  return [...blocks.values()];
}

function meanInterval(blocks: Block[]): Interval | null {
  if (blocks.length < BOOTSTRAP.fewestBlocks) return null;
  const draws = new Draws(BOOTSTRAP.seed, 0);
  const means = new Float64Array(BOOTSTRAP.resamples).map(() => {
    let [sum, count] = [0, 0];
    for (const _ of blocks) {
      const drawn = blocks[Math.floor(draws.uniform() * blocks.length)] as Block;
      sum += drawn.sum;
      count += drawn.count;
    }
    return sum / count;
  });
  means.sort();
  const tail = Math.round((means.length * (1 - BOOTSTRAP.confidence)) / 2);
  return { low: means[tail] as number, high: means.at(-1 - tail) as number };
}
