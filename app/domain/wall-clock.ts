import { ZoneClock } from "./imports/cells/zone-clock";
import { parseIsoTime } from "./iso-time";

const HAS_OFFSET = /[T ]\d\d:.*(Z|[ +-]\d\d:?\d\d)$/i;
const FRENCH_DATE = /^(\d\d)\/(\d\d)\/(\d{4})/;

/** `2025-07-14T09:05:00`, as a `datetime-local` field holds it. */
export function toWallClock(timeMs: number, timeZone: string): string {
  const parts = new Intl.DateTimeFormat("fr-FR", {
    timeZone,
    dateStyle: "short",
    timeStyle: "medium",
  }).format(timeMs);
  const [day, month, year, hour, minute, second] = parts.split(/\D+/);
  return `${year}-${month}-${day}T${hour}:${minute}:${second}`;
}

/**
 * Reads `2025-07-14T09:05` or `14/07/2025 09:05` on the clocks of `timeZone`, unless it has an
 * offset. An hour that comes twice in autumn is the first; one that spring skips is the next.
 */
export function fromWallClock(typed: string, timeZone: string): number | null {
  const text = typed.trim().replace(FRENCH_DATE, "$3-$2-$1");
  const asUtcMs = parseIsoTime(text);
  if (asUtcMs === null || HAS_OFFSET.test(text)) return asUtcMs;
  return ZoneClock.of(timeZone)?.instant(asUtcMs) ?? null;
}
