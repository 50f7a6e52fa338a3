import { expect } from "vitest";

export type Target = { atLeast: number } | { atMost: number };

/** Prints a figure. A missed target fails the run, after the other figures have been printed. */
export function report(label: string, value: number, target?: Target): void {
  const figure = `${label}: ${Number(value.toPrecision(4))}`;
  if (!target) return void process.stdout.write(`${figure}\n`);

  const isMet = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  const wanted = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  const line = `${figure} (${wanted}: ${isMet ? "met" : "MISSED"})`;
  process.stdout.write(`${line}\n`);
  expect.soft(isMet, line).toBe(true);
}

export function percentile(values: number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(fraction * sorted.length) - 1] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
