import { DAY_MS } from "../durations";
import { fromWallClock, toWallClock } from "../wall-clock";

export const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
export const USUAL_HOUR = 8;

/** `2025-07-14`, on the clocks of `timeZone`. */
export function localDay(timeMs: number, timeZone: string): string {
  return toWallClock(timeMs, timeZone).slice(0, 10);
}

/** The first time after `nowMs` that the clocks of `timeZone` strike `hour`. */
export function nextSendMs(hour: number, timeZone: string, nowMs: number): number {
  const todayMs = Date.parse(localDay(nowMs, timeZone));
  const strike = (dayMs: number): number => {
    const wall = `${localDay(dayMs, "UTC")}T${String(hour).padStart(2, "0")}:00`;
    return fromWallClock(wall, timeZone) ?? nowMs + DAY_MS;
  };
  return strike(todayMs) > nowMs ? strike(todayMs) : strike(todayMs + DAY_MS);
}
