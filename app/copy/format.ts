/**
 * French figures and dates. workerd and browsers ship different versions of ICU, which disagree on
 * spaces and abbreviations; to hydrate cleanly, `Intl` gives the digits and the rest is set here.
 */

export type NumberOptions = {
  /** Exactly this many decimals. */
  decimals?: number;
  /** Puts a `+` before a positive figure. */
  signed?: boolean;
};

/** Stands for a figure that is missing or not finite: unknown is never shown as 0. */
export const UNKNOWN = "—";

// Also between thousands, where ICU's narrow space all but vanishes at small sizes.
const NO_BREAK = "\u00a0";
export const MAX_DECIMALS = 20;
const SIGNIFICANT_PRICE_DIGITS = 4;

// Building a formatter costs far more than using one.
const FIXED_FORMATS = Array.from(
  { length: MAX_DECIMALS + 1 },
  (_, decimals) =>
    new Intl.NumberFormat("fr-FR", {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      signDisplay: "negative",
    }),
);

const CURRENCY_SYMBOLS: ReadonlyMap<string, string> = new Map([
  ["EUR", "€"],
  ["USD", "$"],
  ["GBP", "£"],
]);

const MAGNITUDES = [
  { size: 1e12, suffix: "Bn" },
  { size: 1e9, suffix: "Md" },
  { size: 1e6, suffix: "M" },
  { size: 1e3, suffix: "k" },
];

function isKnown(value: number | null): value is number {
  return Number.isFinite(value);
}

function withUnit(figure: string, unit: string): string {
  return `${figure}${NO_BREAK}${unit}`;
}

export function withCurrency(figure: string, currency: string | undefined): string {
  return currency ? withUnit(figure, CURRENCY_SYMBOLS.get(currency) ?? currency) : figure;
}

function withoutTrailingZeros(figure: string): string {
  return figure.replace(/,0+$|(,\d*?)0+$/, "$1");
}

/** « 1 234,5 »: up to two decimals, unless `decimals` fixes their number. */
export function formatNumber(value: number | null, options: NumberOptions = {}): string {
  if (!isKnown(value)) return UNKNOWN;
  const format = FIXED_FORMATS[options.decimals ?? 2];
  if (!format) throw new RangeError(`decimals must be an integer from 0 to ${MAX_DECIMALS}`);
  const fixed = format.format(value).replace(/\s/g, NO_BREAK);
  const figure = options.decimals === undefined ? withoutTrailingZeros(fixed) : fixed;
  return options.signed && value > 0 && /[1-9]/.test(figure) ? `+${figure}` : figure;
}

/** For the axis of a chart of counts, where half a person gets no label. */
export function formatCount(value: number): string {
  return Number.isInteger(value) ? formatNumber(value) : "";
}

/** How many decimals show four significant digits of a price, and never fewer than two. */
export function priceDecimals(price: number): number {
  if (price === 0) return 2;
  const decimals = SIGNIFICANT_PRICE_DIGITS - 1 - Math.floor(Math.log10(Math.abs(price)));
  return Math.min(Math.max(decimals, 2), MAX_DECIMALS);
}

/** « 64 210,50 $ », « 0,00001462 USDT ». */
export function formatPrice(price: number | null, quoteCurrency?: string): string {
  if (!isKnown(price)) return UNKNOWN;
  return withCurrency(formatNumber(price, { decimals: priceDecimals(price) }), quoteCurrency);
}

/** 0.0234 is « 2,34 % ». */
export function formatPercent(fraction: number | null, options: NumberOptions = {}): string {
  if (!isKnown(fraction)) return UNKNOWN;
  const { decimals = 2, signed } = options;
  return withUnit(formatNumber(fraction * 100, { decimals, signed }), "%");
}

/** 0.1234 is « 12,3 % ». */
export function formatShare(fraction: number | null): string {
  return formatPercent(fraction, { decimals: 1 });
}

/** A rate that someone chose, as they would write it: 0.00075 is « 0,075 % ». */
export function formatRate(fraction: number): string {
  return withUnit(withoutTrailingZeros(formatNumber(fraction * 100, { decimals: 4 })), "%");
}

/** « 12,8 k », « 1,2 Md $ ». */
export function formatCompact(value: number | null, currency?: string): string {
  if (!isKnown(value)) return UNKNOWN;
  // 999 950 rounds to « 1 M », not to « 1 000 k ».
  const magnitude = MAGNITUDES.find(({ size }) => Math.abs(value) >= size * 0.99995);
  if (!magnitude) return withCurrency(formatNumber(value), currency);
  const figure = withoutTrailingZeros(formatNumber(value / magnitude.size, { decimals: 1 }));
  return withCurrency(withUnit(figure, magnitude.suffix), currency);
}

/** 14900 in EUR is « 149,00 € ». */
export function formatCents(
  cents: number | null,
  currency: string,
  options: NumberOptions = {},
): string {
  if (!isKnown(cents)) return UNKNOWN;
  const { decimals = 2, signed } = options;
  return withCurrency(formatNumber(cents / 100, { decimals, signed }), currency);
}

/** « 256 Ko », « 12 Mo ». */
export function formatBytes(bytes: number): string {
  const kilobytes = bytes / 1024;
  return kilobytes < 1024
    ? `${formatNumber(kilobytes)} Ko`
    : `${formatNumber(kilobytes / 1024)} Mo`;
}

/** « 0 marché », « 2 marchés »: French keeps the singular below two. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return withUnit(formatNumber(count), Math.abs(count) < 2 ? one : many);
}

export const MONTHS = "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.".split(" ");

function createClock(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("fr-FR", {
    timeZone,
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}

const COMMON_CLOCKS: ReadonlyMap<string, Intl.DateTimeFormat> = new Map(
  ["Europe/Paris", "UTC"].map((timeZone) => [timeZone, createClock(timeZone)]),
);

function readClock(timeMs: number, timeZone: string): { date: string; time: string } {
  const clock = COMMON_CLOCKS.get(timeZone) ?? createClock(timeZone);
  const [day, month, year, hour, minute] = clock.format(timeMs).split(/\D+/);
  const dayOfMonth = day === "01" ? "1er" : Number(day);
  return { date: `${dayOfMonth} ${MONTHS[Number(month) - 1]} ${year}`, time: `${hour}:${minute}` };
}

/** « 14 juil. 2025 ». */
export function formatDate(timeMs: number | null, timeZone: string): string {
  return isKnown(timeMs) ? readClock(timeMs, timeZone).date : UNKNOWN;
}

/** « 14 juil. 2025 à 09:05 ». */
export function formatDateTime(timeMs: number | null, timeZone: string): string {
  if (!isKnown(timeMs)) return UNKNOWN;
  const { date, time } = readClock(timeMs, timeZone);
  return `${date} à ${time}`;
}

/** « il y a 3 h ». A clock that runs slightly ahead gives « à l'instant ». */
export function formatAge(elapsedMs: number | null): string {
  if (!isKnown(elapsedMs)) return UNKNOWN;
  const minutes = Math.floor(elapsedMs / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes < 1) return "à l'instant";
  if (hours < 1) return `il y a ${withUnit(String(minutes), "min")}`;
  if (days < 1) return `il y a ${withUnit(String(hours), "h")}`;
  if (days < 61) return `il y a ${withUnit(String(days), "j")}`;
  if (days < 365) return `il y a ${withUnit(String(Math.floor(days / 30.44)), "mois")}`;
  return `il y a ${plural(Math.floor(days / 365), "an")}`;
}
