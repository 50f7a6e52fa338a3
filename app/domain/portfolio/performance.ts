import type { DayValue } from "./daily-values";

export const PERIOD_DAYS = { "1m": 30, "3m": 91, "1y": 365, all: undefined } as const;
export const PERIODS = ["1m", "3m", "1y", "all"] as const;
export type Period = (typeof PERIODS)[number];

export interface PerformancePoint {
  timeMs: number;
  value: number | null;
  /** The value at the start, plus what came in since, less what went out. */
  netDeposits: number;
  /** What the same deposits and withdrawals would have left in bitcoin. */
  inBitcoin: number | null;
}

export interface Performance {
  points: PerformancePoint[];
  /** Chained daily returns, so that the size and timing of deposits do not count. A fraction. */
  timeWeightedReturn: number | null;
  /** Assets that lacked a price on some day, and count for nothing on those days. */
  leftOut: string[];
}

const MAX_POINTS = 240;
/** A day that starts with less has a return made of rounding. */
const DUST = 0.01;

export function measurePerformance(days: readonly DayValue[]): Performance {
  let growth: number | null = null;
  let netDeposits = days[0]?.opening ?? 0;
  let bitcoins = buyBitcoin(0, netDeposits, days[0]?.bitcoinBefore ?? null);

  const points = days.map((day): PerformancePoint => {
    const { timeMs, opening, closing, inflow, outflow, setAside, bitcoin } = day;
    // Money arrives in the morning and leaves in the evening.
    const start = opening + inflow + Math.max(-setAside, 0);
    const end = closing + outflow + Math.max(setAside, 0);
    const isMeasured = day.unpriced.length === 0 || closing >= DUST;
    if (start >= DUST && isMeasured) growth = ((growth ?? 1) * end) / start;

    netDeposits += inflow - outflow;
    bitcoins = buyBitcoin(bitcoins, inflow - outflow, bitcoin);
    const inBitcoin = bitcoins !== null && bitcoin ? bitcoins * bitcoin : null;
    return { timeMs, value: isMeasured ? closing : null, netDeposits, inBitcoin };
  });

  const step = Math.ceil(points.length / MAX_POINTS);
  return {
    points: points.filter((_, index) => index === 0 || (points.length - 1 - index) % step === 0),
    timeWeightedReturn: growth === null ? null : growth - 1,
    leftOut: [...new Set(days.flatMap(({ unpriced }) => unpriced))].sort(),
  };
}

/** One deposit on a day without a price, and the whole comparison is unknown. */
function buyBitcoin(held: number | null, amount: number, price: number | null): number | null {
  if (held === null || amount === 0) return held;
  return price ? Math.max(held + amount / price, 0) : null;
}

/** What may be shown of it when the prices are invented. */
export function withoutReturns(performance: Performance): Performance {
  const points = performance.points.map((point) => ({ ...point, inBitcoin: null }));
  return { ...performance, points, timeWeightedReturn: null };
}
