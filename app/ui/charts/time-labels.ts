import { formatDate, formatDateTime } from "~/copy/format";
import type { Timeframe } from "~/domain/candles/timeframe";

/** A daily candle is a UTC day, and keeps its date in every time zone. */
export function candleLabel(timeMs: number, timeframe: Timeframe, timeZone: string): string {
  return timeframe === "1d" ? formatDate(timeMs, "UTC") : formatDateTime(timeMs, timeZone);
}

/** The pieces of that label, for an axis: « 14 juil. », « 2025 », « 09:00 ». */
export function labelParts(
  timeMs: number,
  timeframe: Timeframe,
  timeZone: string,
): Record<"day" | "month" | "year" | "clock", string> {
  const label = candleLabel(timeMs, timeframe, timeZone);
  const [dayOfMonth, month = "", year = "", , clock = ""] = label.split(" ");
  return { day: `${dayOfMonth} ${month}`, month, year, clock };
}
