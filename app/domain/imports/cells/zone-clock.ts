import { DAY_MS } from "../../durations";

/** Turns what a zone's clocks show into an instant. */
export class ZoneClock {
  private readonly offsetsByDay = new Map<number, number>();

  private constructor(private readonly format: Intl.DateTimeFormat) {}

  /** Null for a name that is not an IANA zone. */
  static of(timeZone: string): ZoneClock | null {
    try {
      return new ZoneClock(
        new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
      );
    } catch {
      return null;
    }
  }

  /** An hour shown twice in autumn is the first; the hour skipped in spring is read as the next. */
  instant(shownMs: number): number {
    const day = Math.floor(shownMs / DAY_MS);
    const [before, after] = [this.offsetOnDay(day - 1), this.offsetOnDay(day + 2)];
    if (before === after) return shownMs - before;
    const holds = (offsetMs: number): boolean => this.offsetAt(shownMs - offsetMs) === offsetMs;
    return shownMs - (holds(before) || !holds(after) ? before : after);
  }

  private offsetOnDay(day: number): number {
    const offsetMs = this.offsetsByDay.get(day) ?? this.offsetAt(day * DAY_MS);
    this.offsetsByDay.set(day, offsetMs);
    return offsetMs;
  }

  private offsetAt(timeMs: number): number {
    return statedOffsetMs(this.format.format(timeMs)) ?? 0;
  }
}

/** The offset in `GMT+05:30` or in a header such as `Date(UTC+2)`; null when the text names none. */
export function statedOffsetMs(text: string): number | null {
  const match = /(?:UTC|GMT)(?: ?([+-])(\d\d?)(?::(\d\d))?)?/i.exec(text);
  if (!match) return null;
  const [, sign, hours = 0, minutes = 0] = match;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
