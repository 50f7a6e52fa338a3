const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[ +-]\d\d:?\d\d)?)?$/;

/**
 * Reads `2024-01-31` or a whole ISO 8601 time, in UTC unless it has an offset. A space stands for
 * the `+` that a query string turns into one.
 */
export function parseIsoTime(text: string): number | null {
  const [, day, clock = "00:00", offset = "Z"] = ISO_TIME.exec(text.toUpperCase()) ?? [];
  const timeMs = Date.parse(`${day}T${clock}${offset.replace(" ", "+")}`);
  if (!day || Number.isNaN(timeMs)) return null;
  // `Date` would take 30 February for a day of March.
  return toIsoTime(Date.parse(day)).startsWith(day) ? timeMs : null;
}

/** `2024-01-31T00:00:00Z`: milliseconds are written only where there are some. */
export function toIsoTime(timeMs: number): string {
  return new Date(timeMs).toISOString().replace(".000Z", "Z");
}

/** `2024-01-31`, in UTC. */
export function toIsoDay(timeMs: number): string {
  return toIsoTime(timeMs).slice(0, 10);
}
