import fc from "fast-check";
import { vi } from "vitest";

/** Far more cases than `npm test` has time for. */
export const IS_FULL = Boolean(process.env.FULL_SWEEP);

if (IS_FULL) vi.setConfig({ testTimeout: 600_000 });

const random = fc.sample(fc.nat(), { seed: 1, numRuns: 997, unbiased: true });
let turn = 0;

/** One of them, the same on every run, or all of them in a full sweep. */
export function some<T>(values: T[]): T[] {
  return IS_FULL || values.length === 0
    ? values
    : [values[random[turn++ % random.length] % values.length]];
}
