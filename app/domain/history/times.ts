import { DAY_MS } from "../durations";
import { type DateOrder, splitDate } from "./calendar-dates";

const EPOCH = /^(\d{9,10})(\d{3}|\d{6}|\d{9})?(?:[.,]0+)?$/;
const GROUPED = /^\d{1,3}(?:[\s,.'’]\d{3})+$/;
const SPREADSHEET_SERIAL = /^[3-6]\d{4}(?:[.,]\d+)?$/;
const SPREADSHEET_DAYS_TO_1970 = 25_569;
const CLOCK =
  /^(?:T|,? (?:à |at |- )?)(\d\d?)[:h](\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])m)?(.*)$/i;
const ZONE = /^ ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d?)(?::?(\d\d))?)?$/i;
const STATED_ZONE = /(?:Z|UTC|GMT|CES?T|[:h]\d\d[^+-]*[+-]\d\d?(?::?\d\d)?)$/i;
const EARLIEST_MS = Date.UTC(1990, 0, 1);

/** NaN for what is not a time. A time without a zone is UTC. */
export function parseTime(text: string, order: DateOrder | null): number {
  const timeMs = parseTimestamp(text) ?? parseDateTime(text.replace(/\s+/g, " "), order);
  return timeMs >= EARLIEST_MS ? timeMs : Number.NaN;
}

/** Whether a text that `parseTime` reads is an instant, and not what a clock shows somewhere. */
export function statesZone(text: string): boolean {
  return STATED_ZONE.test(text) || EPOCH.test(text);
}

/** A spreadsheet saves 1704067200000 as `1.70407E+12`, and the lost digits cannot be guessed. */
export function isRoundedTimestamp(text: string): boolean {
  return /^\d(?:[.,]\d+)?e\+?\d+$/i.test(text);
}

/** Seconds, milliseconds, microseconds or nanoseconds since 1970, or a spreadsheet's days. */
function parseTimestamp(text: string): number | null {
  const digits = GROUPED.test(text) ? text.replace(/\D/g, "") : text;
  const [, seconds, fraction = "0"] = EPOCH.exec(digits) ?? [];
  if (seconds) return Number(seconds) * 1000 + Number(`0.${fraction}`) * 1000;
  if (!SPREADSHEET_SERIAL.test(text)) return null;
  const days = Number(text.replace(",", ".")) - SPREADSHEET_DAYS_TO_1970;
  return Math.round((days * DAY_MS) / 1000) * 1000;
}

function parseDateTime(text: string, order: DateOrder | null): number {
  const date = splitDate(text, order);
  if (!date) return Number.NaN;
  const { year, month, day, rest } = date;
  const midnightMs = Date.UTC(year, month - 1, day);
  const exists = month >= 1 && month <= 12 && day >= 1 && midnightMs < Date.UTC(year, month, 1);
  if (!exists) return Number.NaN;
  return rest === "" ? midnightMs : midnightMs + parseClock(rest);
}

function parseClock(text: string): number {
  const match = CLOCK.exec(text);
  if (!match) return Number.NaN;
  const [, hourText, minuteText, secondText = "0", half, zone = ""] = match;
  const shown = Number(hourText);
  const minutes = Number(minuteText);
  const seconds = Number(secondText.replace(",", "."));
  if (shown > (half ? 12 : 23) || minutes > 59 || seconds >= 60) return Number.NaN;
  const hours = half ? (shown % 12) + (half.toLowerCase() === "p" ? 12 : 0) : shown;
  return ((hours * 60 + minutes - parseOffsetMinutes(zone)) * 60 + seconds) * 1000;
}

function parseOffsetMinutes(text: string): number {
  const match = ZONE.exec(text.replace(/CEST$/, "+2").replace(/CET$/, "+1"));
  if (!match) return Number.NaN;
  const [, sign, hours = "0", minutes = "0"] = match;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
