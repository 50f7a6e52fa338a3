import { foldAccents } from "../fold-accents";
import { parseIsoTime } from "../iso-time";

/** Feeds often translate the month of an RFC 822 date: French, Portuguese, Spanish, German. */
const MONTHS: readonly (readonly [english: string, start: RegExp])[] = [
  ["Jan", /^(jan|ene)/],
  ["Feb", /^fe[bv]/],
  ["Mar", /^(mar|mrz)/],
  ["Apr", /^a[pvb]r/],
  ["May", /^ma[yi]/],
  ["Jun", /^(jun|juin)/],
  ["Jul", /^(jul|juil)/],
  ["Aug", /^(aug|aou|ago)/],
  ["Sep", /^se[pt]/],
  ["Oct", /^o[cku]t/],
  ["Nov", /^nov/],
  ["Dec", /^(de[cz]|dic)/],
];

const EUROPEAN_ZONES: ReadonlyMap<string, string> = new Map([
  ["cet", "+0100"],
  ["cest", "+0200"],
  ["bst", "+0100"],
]);

const RFC_822 = /(\d{1,2}) ([a-z]+)\.? (\d{4}|\d{2})(?: (\d{1,2}:\d{2}(?::\d{2})?) ?(\S+)?)?/;
const ISO_8601 = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;

/** A date without a zone is in UTC. Null for any other form: `03/04/2026` could be two days. */
export function parseFeedDate(text: string | undefined): number | null {
  const line = (text ?? "").replace(/\s+/g, " ").trim();
  const timeMs = Date.parse(fromIso(line) ?? fromRfc822(foldAccents(line)) ?? "");
  return timeMs > 0 ? timeMs : null;
}

function fromIso(line: string): string | undefined {
  const [, day, time = "00:00", zone = "Z"] = ISO_8601.exec(line) ?? [];
  return day && parseIsoTime(day) !== null ? `${day}T${time}${zone}` : undefined;
}

function fromRfc822(line: string): string | undefined {
  const [, day, name = "", year, time = "00:00", zone = "GMT"] = RFC_822.exec(line) ?? [];
  const [month] = MONTHS.find(([, start]) => start.test(name)) ?? [];
  const date = `${day} ${month} ${year}`;
  // `Date` would take 30 February for a day of March.
  if (!month || new Date(`${date} GMT`).getUTCDate() !== Number(day)) return undefined;
  return `${date} ${time} ${EUROPEAN_ZONES.get(zone) ?? zone}`;
}
