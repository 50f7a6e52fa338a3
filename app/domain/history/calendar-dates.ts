export type DateOrder = "day-first" | "month-first";
export type CalendarDate = { year: number; month: number; day: number; rest: string };

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)(.*)$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)(.*)$/;
/** Two-digit years are refused after dashes: `24-07-25` is written in either direction. */
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4})|[/.](\d\d))(?!\d)(.*)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:er)?[ -](\p{L}{3,})\.?[ -](\d{4}|\d\d)(?!\d)(.*)$/u;
const NAME_THEN_DAY = /^(\p{L}{3,})\.? (\d\d?),? (\d{4})(?!\d)(.*)$/u;

/** How English and French month names begin. */
const MONTHS = "jan f[eé][bv] mar a[pv]r ma[iy] jui?n ju(il|l) a(ug|o[uû]) sep oct nov d[eé]c"
  .split(" ")
  .map((start) => new RegExp(`^${start}`, "i"));

/** The date that a text starts with, not yet checked against the calendar. */
export function splitDate(text: string, order: DateOrder | null): CalendarDate | null {
  let match = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (match) return toDate(match[1], match[2], match[3], match[4]);
  match = YEAR_LAST.exec(text);
  if (match && order) {
    const [day, month] = order === "day-first" ? [match[1], match[2]] : [match[2], match[1]];
    return toDate(match[3] ?? match[4], month, day, match[5]);
  }
  match = DAY_THEN_NAME.exec(text);
  if (match) return toDate(match[3], monthNumber(match[2]), match[1], match[4]);
  match = NAME_THEN_DAY.exec(text);
  return match && toDate(match[3], monthNumber(match[1]), match[2], match[4]);
}

export function dependsOnOrder(text: string): boolean {
  return YEAR_LAST.test(text);
}

/** One order for the whole file, from the first date with a number above 12. */
export function findDateOrder(cells: readonly string[]): DateOrder | null {
  for (const cell of cells) {
    const order = onlyOrderOf(cell);
    if (order) return order;
  }
  return null;
}

/** The order that a number above 12 leaves. */
export function onlyOrderOf(text: string): DateOrder | null {
  const [, first, second] = YEAR_LAST.exec(text) ?? [];
  if (Number(first) > 12) return "day-first";
  return Number(second) > 12 ? "month-first" : null;
}

function monthNumber(name = ""): string {
  return String(MONTHS.findIndex((start) => start.test(name)) + 1);
}

function toDate(year = "", month = "", day = "", rest = ""): CalendarDate {
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  return { year: century + Number(year), month: Number(month), day: Number(day), rest };
}
