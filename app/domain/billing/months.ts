/** Months are `2026-03`, in UTC. */
export const MONTH_SHAPE = /^2\d{3}-(0[1-9]|1[0-2])$/;

export function monthOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 7);
}

export function monthStartMs(month: string): number {
  return Date.parse(`${month}-01T00:00:00Z`);
}

/** The 31st falls back on the last day of a shorter month, as a billing date does. */
export function addMonths(timeMs: number, months: number): number {
  const date = new Date(timeMs);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime();
}

/** Oldest first, ending with the month of `nowMs`. */
export function lastMonths(count: number, nowMs: number): string[] {
  return Array.from({ length: count }, (_, index) => monthOf(addMonths(nowMs, index + 1 - count)));
}

export function monthsSince(fromMs: number, nowMs: number): string[] {
  const rank = (timeMs: number): number =>
    new Date(timeMs).getUTCFullYear() * 12 + new Date(timeMs).getUTCMonth();
  return lastMonths(rank(nowMs) - rank(fromMs) + 1, nowMs);
}

/** `toMs` is the start of the next month. */
export function monthRange(month: string): { fromMs: number; toMs: number } {
  const fromMs = monthStartMs(month);
  return { fromMs, toMs: addMonths(fromMs, 1) };
}

export function shiftMonth(month: string, months: number): string {
  return monthOf(addMonths(monthStartMs(month), months));
}
