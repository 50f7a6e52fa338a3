import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import type { TimeRange } from "~/domain/candles/slice";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { parseIsoTime } from "~/domain/iso-time";
import { Refusal } from "../refusal";

const LIMIT = { min: 1, max: 5000, integer: true };
const BAD_LIMIT = PARAMETERS.between("limit", LIMIT);

export const symbolField = z.string().toUpperCase().describe("A market, such as BTC-USDT.");

function timeField(
  name: string,
  meaning: string,
): z.ZodType<number | undefined, string | undefined> {
  return z
    .string(PARAMETERS.time(name))
    .transform(parseIsoTime)
    .pipe(z.number(PARAMETERS.time(name)))
    .optional()
    .describe(`${meaning} A date or an ISO 8601 time, in UTC unless it has an offset.`);
}

/** What every call that answers with a series of a market takes. */
export const seriesQuery = z.object({
  symbol: symbolField,
  timeframe: z.enum(TIMEFRAMES, PARAMETERS.oneOf("timeframe", TIMEFRAMES)).default("1d"),
  from: timeField("from", "Inclusive."),
  to: timeField("to", "Exclusive."),
  limit: z
    .number(BAD_LIMIT)
    .int(BAD_LIMIT)
    .min(LIMIT.min, BAD_LIMIT)
    .max(LIMIT.max, BAD_LIMIT)
    .default(500),
  cursor: z
    .string(PARAMETERS.cursor)
    .regex(/^c-?\d{1,15}$/, PARAMETERS.cursor)
    .optional()
    .describe("The nextCursor of the previous reply. Keep the other parameters as they were."),
});

export type SeriesQuery = z.output<typeof seriesQuery>;

/** What is left to read. A cursor holds the time of the next row, so new candles cannot shift it. */
export function remainingRange({ from, to, cursor }: SeriesQuery): Partial<TimeRange> {
  if (from !== undefined && to !== undefined && from > to) {
    throw Refusal.ofField("from", PARAMETERS.reversedRange);
  }
  const fromMs = cursor ? Math.max(Number(cursor.slice(1)), from ?? -Infinity) : from;
  return { fromMs, toMs: to };
}

/** Given one row more than the limit, where there is one. */
export function toSeriesPage<Row extends { openTimeMs: number }>(
  rows: Row[],
  limit: number,
): { rows: Row[]; nextCursor: string | null } {
  const next = rows[limit];
  return { rows: rows.slice(0, limit), nextCursor: next ? `c${next.openTimeMs}` : null };
}
