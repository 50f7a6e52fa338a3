import { HOUR_MS } from "./durations";

export const PARIS = "Europe/Paris";

const CALENDAR = new Intl.DateTimeFormat("fr-FR", {
  timeZone: PARIS,
  year: "numeric",
  month: "2-digit",
  day: "2-digit",
});

/** `2025-07-14`. */
export function parisDay(timeMs: number): string {
  return CALENDAR.format(timeMs).split(/\D+/).reverse().join("-");
}

/** Paris is two hours ahead of UTC in summer, and one in winter. */
export function parisDayStartMs(day: string): number {
  const inSummerMs = Date.parse(day) - 2 * HOUR_MS;
  return parisDay(inSummerMs) === day ? inSummerMs : inSummerMs + HOUR_MS;
}

export function parisYear(timeMs: number): number {
  return new Date(timeMs + HOUR_MS).getUTCFullYear();
}

export function parisYearStartMs(year: number): number {
  return Date.UTC(year, 0) - HOUR_MS;
}
