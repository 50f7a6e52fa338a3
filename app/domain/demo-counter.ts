/** A figure of the public site that moves at random, under a « Données de démonstration » label. */
export interface DemoCounter {
  label: string;
  start: number;
  /** The least and the most that one tick adds. */
  step: readonly [number, number];
  min?: number;
  max?: number;
  decimals?: number;
  unit?: string;
}

export const TICK_MS = {
  hero: 3000,
  preview: 4000,
  tracker: 5000,
  community: 8000,
  profitStream: 8000,
} as const;

/** The value after one tick, given a `roll` from 0 to 1. */
export function stepCounter(counter: DemoCounter, value: number, roll: number): number {
  const { step, min = 0, max = Infinity, decimals = 0 } = counter;
  const [least, most] = step;
  const moved = Number((value + least + roll * (most - least)).toFixed(decimals));
  return Math.min(max, Math.max(min, moved));
}
