import { lastCloseTimeMs, type Series } from "../../candles/series";
import { indexAtOrAfter } from "../../candles/slice";
import { TIMEFRAME_MS } from "../../candles/timeframe";
import { detectPatterns } from "../detect";
import { BLOCK_CANDLES, LOTS, TRIALS, type Trial } from "./method";
import { moveAfter, netReturn } from "./trade";

const MEASURES = ["cases", "net", "excess"] as const;
type Measure = (typeof MEASURES)[number];

/** Sums by trial, measure and lot, for one timeframe. Those of several markets add up. */
export type Summary = { markets: number; fromMs: number; toMs: number; sums: Float32Array };

const SUMS_LENGTH = TRIALS.length * MEASURES.length * LOTS;

export function sumsByLot(sums: Float32Array, trial: number, measure: Measure): Float32Array {
  const start = (trial * MEASURES.length + MEASURES.indexOf(measure)) * LOTS;
  return sums.subarray(start, start + LOTS);
}

export function combineSummaries(a: Summary, b: Summary): Summary {
  return {
    markets: a.markets + b.markets,
    fromMs: Math.min(a.fromMs, b.fromMs),
    toMs: Math.max(a.toMs, b.toMs),
    sums: a.sums.map((sum, i) => sum + (b.sums[i] as number)),
  };
}

/** Null without candles. */
export function summariseMarket(series: Series): Summary | null {
  const fromMs = series.openTimeMs[0];
  const toMs = lastCloseTimeMs(series);
  if (fromMs === undefined || toMs === null) return null;
  const moves = series.openTimeMs.map((_, index) => moveAfter(series, index));
  const everyCandle = tally(series, moves, moves.keys());
  const sums = new Float32Array(SUMS_LENGTH);
  for (const [trial, indices] of candlesByTrial(series).entries()) {
    const cases = tally(series, moves, indices);
    if (cases.count === 0) continue;
    const { direction } = TRIALS[trial] as Trial;
    const net = ({ count, move }: Lot): number => netReturn(direction, move, count);
    const surprise = (lot: Lot): number =>
      net(lot) - (lot.count * net(everyCandle)) / everyCandle.count;
    // The baseline is measured on the same dates as the cases. Taking off each lot's pull on it
    // changes no total, and lets the bootstrap see that the two move together.
    const share = cases.count / everyCandle.count;
    const excess = cases.lots.map(
      (lot, i) => surprise(lot) - share * surprise(everyCandle.lots[i] as Lot),
    );
    sumsByLot(sums, trial, "cases").set(cases.lots.map((lot) => lot.count));
    sumsByLot(sums, trial, "net").set(cases.lots.map(net));
    sumsByLot(sums, trial, "excess").set(excess);
  }
  return { markets: 1, fromMs, toMs, sums };
}

function candlesByTrial(series: Series): number[][] {
  const key = ({ pattern, direction }: Trial): string => `${pattern} ${direction}`;
  const candles = new Map(TRIALS.map((trial) => [key(trial), [] as number[]]));
  for (const found of detectPatterns(series)) {
    candles.get(key(found))?.push(indexAtOrAfter(series, found.timeMs));
  }
  return [...candles.values()];
}

type Lot = { count: number; move: number };

function tally(
  series: Series,
  moves: Float64Array,
  indices: Iterable<number>,
): Lot & { lots: Lot[] } {
  const blockMs = BLOCK_CANDLES * TIMEFRAME_MS[series.timeframe];
  const lots = Array.from({ length: LOTS }, () => ({ count: 0, move: 0 }));
  const total = { count: 0, move: 0, lots };
  for (const index of indices) {
    const move = moves[index] as number;
    if (!Number.isFinite(move)) continue;
    const lot = lots[Math.floor((series.openTimeMs[index] as number) / blockMs) % LOTS] as Lot;
    lot.count++;
    lot.move += move;
    total.count++;
    total.move += move;
  }
  return total;
}
