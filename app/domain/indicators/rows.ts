import type { Series } from "../candles/series";
import { indexAtOrAfter, sliceByTime, type TimeRange } from "../candles/slice";
import type { ParameterValues } from "./parameters";
import { INDICATORS, type IndicatorName } from "./registry";

export type IndicatorQuery = Partial<TimeRange> & {
  name: IndicatorName;
  /** From `resolveParameters`. */
  parameters: ParameterValues;
  limit?: number;
};

export type IndicatorRow = { openTimeMs: number; values: Record<string, number> };

/** Computes from the first candle of the series, and returns the range's rows after the warm-up. */
export function indicatorRows(series: Series, query: IndicatorQuery): IndicatorRow[] {
  const { name, parameters, fromMs = -Infinity, toMs, limit = Infinity } = query;
  const indicator = INDICATORS[name];
  const past = sliceByTime(series, { toMs });
  const outputs = Object.entries(indicator.compute(past, parameters));
  const start = Math.max(indicator.warmUp(parameters), indexAtOrAfter(past, fromMs));
  return Array.from(past.openTimeMs.subarray(start, start + limit), (openTimeMs, offset) => ({
    openTimeMs,
    values: Object.fromEntries(outputs.map(([key, line]) => [key, line[start + offset] as number])),
  }));
}
