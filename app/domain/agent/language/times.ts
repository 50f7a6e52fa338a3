import type { Timeframe } from "../../candles/timeframe";
import { type DateUse, readDateUse, THIS_YEAR } from "./dates";

export interface Times {
  timeframe?: Timeframe;
  /** A candle length that Vigie does not keep was asked for. */
  isOddTimeframe?: boolean;
  days?: number;
  year?: number;
  dateUse?: DateUse;
}

const TIMEFRAMES: [Timeframe, RegExp][] = [
  ["4h", /\b(4 (h|heures?)|h 4)\b/],
  ["1h", /\b((1|une) (h|heure)|h 1|horaire|intraday|court terme)\b/],
  ["1d", /\b(1 [dj](?! @| a[iucv])|d 1|daily|journalier|journaliere|quotidien|long terme)\b/],
];

const ODD_TIMEFRAME =
  /\b(\d+ (m|mn|min|minutes?)|m \d+|weekly|hebdo\w*|monthly|en (2|3|6|8|12) h)\b/;
const DAYS_IN: Record<string, number> = { j: 1, s: 7, m: 30, a: 365 };
const COUNTED = /\b(\d+|une?) (?:derni\w+ )?(j(?! a[iucv])|jours?|semaines?|mois|ans?|annees?)\b/;

const NAMED_PERIODS: [number, RegExp][] = [
  [1, /\b(24 (derni\w+ )?(h|heures)|aujourd hui|hier|du jour|journee|ce matin|cette nuit)\b/],
  [7, /semaine/],
  [90, /trimestre/],
  [30, /\bmois\b/],
  [365, /\bannee\b/],
];

export function readTimes(text: string, today: { year: number; dayOfYear: number }): Times {
  return {
    timeframe: TIMEFRAMES.find(([, spelling]) => spelling.test(text))?.[0],
    isOddTimeframe: ODD_TIMEFRAME.test(text) || undefined,
    days: THIS_YEAR.test(text) ? today.dayOfYear : readDays(text),
    year: readYear(text, today.year),
    dateUse: readDateUse(text, today.year),
  };
}

function readDays(text: string): number | undefined {
  const [, count = "", unit = ""] = COUNTED.exec(text) ?? [];
  const length = DAYS_IN[unit.charAt(0)];
  if (length) return (Number(count) || 1) * length;
  return NAMED_PERIODS.find(([, spelling]) => spelling.test(text))?.[0];
}

function readYear(text: string, thisYear: number): number | undefined {
  if (/(an|annee) (derniere?|passee?|precedente)/.test(text)) return thisYear - 1;
  if (/cette annee/.test(text)) return thisYear;
  return Number(/\b20[0-4]\d\b(?! (eur|usd|@))/.exec(text)?.[0]) || undefined;
}

/** So that the 4 of « 4 h » is not taken for an amount. */
export function withoutTimes(text: string): string {
  return text.replace(
    /\b\d+ (derni\w+ )?(h|heures?|d(?! @)|j(?! a[iucv])|jours?|semaines?|mois|ans?|min|minutes?)\b|\bh [14]\b/g,
    "",
  );
}
