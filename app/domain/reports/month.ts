import { addMonths, monthOf, monthStartMs } from "../billing/months";

/** In UTC, like the days that returns are chained on. `endMs` is the next month's first instant. */
export type MonthSpan = { month: string; startMs: number; endMs: number };

/** Bitcoin's first block. */
export const FIRST_MONTH = "2009-01";

export function spanOf(month: string): MonthSpan {
  const startMs = monthStartMs(month);
  return { month, startMs, endMs: addMonths(startMs, 1) };
}

export function lastClosedMonth(nowMs: number): string {
  return monthOf(addMonths(nowMs, -1));
}
