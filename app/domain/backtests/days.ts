import { TIMEFRAME_MS } from "../candles/timeframe";
import { DAY_MS } from "../durations";
import type { BacktestSpec } from "./spec";

/** The value at the start, then at the end of each UTC day of the period. */
export function dailyValues(spec: BacktestSpec, curve: Float64Array): Float64Array {
  const stepMs = TIMEFRAME_MS[spec.timeframe];
  const values = new Float64Array(1 + Math.ceil((spec.toMs - dayOpenMs(spec, 0)) / DAY_MS));
  values[0] = spec.capital;
  for (let day = 1; day < values.length; day++) {
    const endMs = Math.min(dayOpenMs(spec, day), spec.toMs);
    values[day] = curve[(endMs - spec.fromMs) / stepMs - 1] as number;
  }
  return values;
}

/** Midnight UTC of the period's day number `day`, from 0. */
export function dayOpenMs({ fromMs }: BacktestSpec, day: number): number {
  return (Math.floor(fromMs / DAY_MS) + day) * DAY_MS;
}

/** Null from nothing or from a debt, where a rate has no meaning. */
export function growth(from: number, to: number): number | null {
  return from > 0 ? to / from - 1 : null;
}

/** `month` counts from 0. */
export type MonthReturn = { year: number; month: number; change: number | null };

export function monthlyReturns(spec: BacktestSpec, daily: Float64Array): MonthReturn[] {
  const months: MonthReturn[] = [];
  let opening = spec.capital;
  for (let day = 0; day < daily.length - 1; day++) {
    const isLast =
      day === daily.length - 2 || new Date(dayOpenMs(spec, day + 1)).getUTCDate() === 1;
    if (!isLast) continue;
    const date = new Date(dayOpenMs(spec, day));
    const closing = daily[day + 1] as number;
    const change = growth(opening, closing);
    months.push({ year: date.getUTCFullYear(), month: date.getUTCMonth(), change });
    opening = closing;
  }
  return months;
}
