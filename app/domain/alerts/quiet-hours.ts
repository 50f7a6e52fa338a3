import { MINUTE_MS } from "../durations";

/** Times on the member's clock, as `22:30`. A range that ends before it starts runs overnight. */
export type QuietHours = { startsAt: string; endsAt: string };

/** Reads `22:30`, `7h`, `7 h 30` and `22`. */
export function parseClockTime(typed: string): string | null {
  const [, hours, minutes = "00"] =
    /^(\d{1,2})\s*(?:[:h]\s*([0-5]\d)?)?$/i.exec(typed.trim()) ?? [];
  return hours && Number(hours) < 24 ? `${hours.padStart(2, "0")}:${minutes}` : null;
}

/** When the quiet hours in progress end; null outside them. */
export function quietUntilMs(hours: QuietHours, timeZone: string, nowMs: number): number | null {
  const clock = new Intl.DateTimeFormat("en-GB", {
    timeZone,
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
  if (!isQuiet(hours, clock.format(nowMs))) return null;
  // Asking the clock minute by minute stays right on the nights when it jumps.
  let atMs = nowMs - (nowMs % MINUTE_MS);
  while (isQuiet(hours, clock.format(atMs))) atMs += MINUTE_MS;
  return atMs;
}

function isQuiet({ startsAt, endsAt }: QuietHours, time: string): boolean {
  if (startsAt <= endsAt) return time >= startsAt && time < endsAt;
  return time >= startsAt || time < endsAt;
}
