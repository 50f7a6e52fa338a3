import { DAY_MS, MINUTE_MS } from "../durations";
import type { Check, CheckName } from "./checks";

export const HISTORY_DAYS = 30;

/** The minutes of one UTC day, by the state in which a check was found. */
export interface DayTally {
  dayMs: number;
  name: CheckName;
  ok: number;
  degraded: number;
  down: number;
  /** Nothing could be recorded: the database or the jobs were down. */
  missed: number;
}

export interface History {
  /** Oldest first. `okShare` is null for a day without a record. */
  days: { dayMs: number; okShare: number | null }[];
  okShare: number | null;
  minutes: number;
}

const NO_MINUTES = { ok: 0, degraded: 0, down: 0, missed: 0 };
/** A queue can deliver one minute's job in the next: a gap this short is no outage. */
const TOLERATED_GAP_MS = 2 * MINUTE_MS;

export function firstDayShown(nowMs: number): number {
  return startOf(nowMs, DAY_MS) - (HISTORY_DAYS - 1) * DAY_MS;
}

/** What one reading adds: its own minute, and those missed since the previous reading. */
export function tallyReading(
  checks: readonly Check[],
  previousMs: number | null,
  nowMs: number,
): DayTally[] {
  const minuteMs = startOf(nowMs, MINUTE_MS);
  if (previousMs !== null && previousMs >= minuteMs) return [];
  const gaps = previousMs === null ? [] : missedByDay(startOf(previousMs, MINUTE_MS), minuteMs);

  return checks.flatMap(({ name, state }) => {
    if (state === "off" || state === "unknown") return [];
    const own = { ...NO_MINUTES, dayMs: startOf(nowMs, DAY_MS), name, [state]: 1 };
    return [...gaps.map((gap) => ({ ...NO_MINUTES, ...gap, name })), own];
  });
}

/** A missed minute counts against the check: an outage must not improve its figure. */
export function toHistory(tallies: readonly DayTally[], nowMs: number): History {
  const days = Array.from({ length: HISTORY_DAYS }, (_, index) => {
    const dayMs = firstDayShown(nowMs) + index * DAY_MS;
    return { dayMs, okShare: total(tallies.filter((tally) => tally.dayMs === dayMs)).okShare };
  });
  return { days, ...total(tallies) };
}

function total(tallies: readonly DayTally[]): Omit<History, "days"> {
  const ok = tallies.reduce((sum, day) => sum + day.ok, 0);
  const minutes = tallies.reduce((sum, day) => sum + day.degraded + day.down + day.missed, ok);
  return { minutes, okShare: minutes === 0 ? null : ok / minutes };
}

function missedByDay(previousMs: number, minuteMs: number): { dayMs: number; missed: number }[] {
  if (minuteMs - previousMs <= TOLERATED_GAP_MS) return [];
  const fromMs = Math.max(previousMs + MINUTE_MS, firstDayShown(minuteMs));
  const days = [];
  for (let dayMs = startOf(fromMs, DAY_MS); dayMs < minuteMs; dayMs += DAY_MS) {
    const lengthMs = Math.min(dayMs + DAY_MS, minuteMs) - Math.max(dayMs, fromMs);
    days.push({ dayMs, missed: lengthMs / MINUTE_MS });
  }
  return days;
}

function startOf(timeMs: number, unitMs: number): number {
  return timeMs - (timeMs % unitMs);
}
