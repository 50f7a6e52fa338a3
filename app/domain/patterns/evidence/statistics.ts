import type { Draws } from "../../simulation/random";

const RESAMPLES = 500;

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] as number;
  return sum;
}

/** Kish's measure: how many equally full lots these counts are worth. */
export function effectiveLots(counts: readonly number[]): number {
  return total(counts) ** 2 / total(counts.map((count) => count ** 2));
}

/** The standard error of total(sums) / total(counts), from redrawing whole lots with replacement. */
export function bootstrapError(
  sums: readonly number[],
  counts: readonly number[],
  draws: Draws,
): number {
  const mean = total(sums) / total(counts);
  let squares = 0;
  for (let done = 0; done < RESAMPLES; ) {
    let sum = 0;
    let count = 0;
    for (let drawn = 0; drawn < counts.length; drawn++) {
      const lot = Math.floor(draws.uniform() * counts.length);
      sum += sums[lot] as number;
      count += counts[lot] as number;
    }
    if (count === 0) continue;
    squares += (sum / count - mean) ** 2;
    done++;
  }
  // A bootstrap over n lots understates the variance by (n - 1) / n.
  return Math.sqrt((squares / RESAMPLES) * (counts.length / (counts.length - 1)));
}

/** P(T > t) for Student's distribution, by its finite series for whole degrees of freedom. */
export function studentTail(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const isOdd = degrees % 2 === 1;
  let term = isOdd ? Math.cos(angle) : 1;
  let series = 0;
  for (let power = degrees % 2; power <= degrees - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  const central = isOdd
    ? (2 / Math.PI) * (angle + Math.sin(angle) * series)
    : Math.sin(angle) * series;
  return Math.max(0, (1 - central) / 2);
}

/** The t that has this upper tail, by bisection. */
export function studentQuantile(tail: number, degrees: number): number {
  let low = 0;
  let high = 128;
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (studentTail(middle, degrees) > tail) low = middle;
    else high = middle;
  }
  return high;
}

/** Holm's adjusted p-values, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  for (const [rank, [index, p]] of [...pValues.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    floor = Math.min(1, Math.max(floor, p * (pValues.length - rank)));
    adjusted[index] = floor;
  }
  return adjusted;
}
