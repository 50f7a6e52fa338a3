import { DAY_MS } from "../../durations";
import { parseTime, statesZone } from "../../history/times";
import type { Habits } from "./habits";
import type { Notation } from "./notation";
import { statedOffsetMs, ZoneClock } from "./zone-clock";

const SHORT_YEAR_FIRST = /^\d\d-\d\d-\d\d(?!\d)/;
const DAY_FRACTION = /^0(?:[.,]\d+)?$/;
const LATEST_MS = Date.UTC(2100, 0, 1);
const EARLIEST_MS = Date.UTC(2008, 0, 1);

/** Reads one file's times, and remembers whether it had to assume their zone. */
export class TimeReader {
  assumedZone: string | null = null;
  private readonly clocks = new Map<string, ZoneClock | null>();
  private readonly headerOffsetMs: number | null;

  constructor(
    private readonly notation: Notation,
    private readonly layout: Habits,
    header: string,
    private readonly chosenZone: string | undefined,
  ) {
    this.headerOffsetMs = statedOffsetMs(header) ?? (layout.timeZone ? null : 0);
  }

  clockOf(zone: string): ZoneClock | null {
    if (!this.clocks.has(zone)) this.clocks.set(zone, ZoneClock.of(zone));
    return this.clocks.get(zone) ?? null;
  }

  /** NaN for what is not a time. `clock` and `zone` are for a row that has cells for them. */
  read(date: string, clock: string, zone: string, line: number): number {
    const text = this.layout.hasShortYearFirst && SHORT_YEAR_FIRST.test(date) ? `20${date}` : date;
    const order = this.notation.orderFor(text, line);
    const dateMs = parseTime(text, order);
    const shownMs = Math.round(clock ? dateMs - (dateMs % DAY_MS) + timeOfDayMs(clock) : dateMs);
    if (!(shownMs >= EARLIEST_MS && shownMs < LATEST_MS)) return Number.NaN;
    if (statesZone(clock || text)) return shownMs;
    if (!zone && this.headerOffsetMs !== null) return shownMs - this.headerOffsetMs;
    if (!zone) this.assumedZone = this.chosenZone ?? this.layout.timeZone ?? null;
    return this.clockOf(zone || (this.assumedZone ?? "UTC"))?.instant(shownMs) ?? Number.NaN;
  }
}

function timeOfDayMs(clock: string): number {
  if (DAY_FRACTION.test(clock)) return Number(clock.replace(",", ".")) * DAY_MS;
  return parseTime(`2000-01-01 ${clock}`, null) - Date.UTC(2000, 0, 1);
}
