import { allocateOutput } from "./output";

export type BollingerSettings = { period: number; deviations: number };
export type Bollinger = Record<"upper" | "middle" | "lower", Float64Array>;

const RESTART_EVERY = 128;

/**
 * Bands at a multiple of the population standard deviation. Running sums of squared prices lose
 * the variance to rounding, so the sums are of distances to a recent price, and restart regularly.
 */
export function bollinger(values: Float64Array, settings: BollingerSettings): Bollinger {
  const { period, deviations } = settings;
  const upper = allocateOutput(values.length, period - 1);
  const middle = allocateOutput(values.length, period - 1);
  const lower = allocateOutput(values.length, period - 1);
  const share = 1 / period;
  for (let start = period - 1; start < values.length; start += RESTART_EVERY) {
    const origin = values[start] as number;
    const end = Math.min(values.length, start + RESTART_EVERY);
    let sum = 0;
    let squares = 0;
    for (let i = start - period + 1; i < end; i++) {
      const entering = (values[i] as number) - origin;
      const leaving = i > start ? (values[i - period] as number) - origin : 0;
      sum += entering - leaving;
      squares += entering * entering - leaving * leaving;
      if (i < start) continue;
      const mean = sum * share;
      const variance = squares * share - mean * mean;
      const width = variance > 0 ? deviations * Math.sqrt(variance) : 0;
      upper[i] = origin + mean + width;
      middle[i] = origin + mean;
      lower[i] = origin + mean - width;
    }
  }
  return { upper, middle, lower };
}
