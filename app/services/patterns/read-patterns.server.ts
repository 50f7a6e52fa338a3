import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { CANDLES_PER_CHUNK, unpackChunks } from "~/domain/candles/chunks";
import { lastCloseTimeMs, type Series } from "~/domain/candles/series";
import { indexAtOrAfter, sliceByTime } from "~/domain/candles/slice";
import { detectPatterns, PATTERN_CANDLES } from "~/domain/patterns/detect";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { defineService } from "../define.server";
import { openSeries } from "../markets/open-series.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { remainingRange, seriesQuery } from "../markets/series-query";
import { selectChunksAround } from "./chunks-around.server";

/** Gaps leave chunks part empty: a thin market is read again, this many times wider. */
const WIDENING = 4;

/** Several patterns share a candle, so a cursor holds the next one's time and its name. */
const cursorField = z
  .string(PARAMETERS.cursor)
  .regex(/^c-?\d{1,15}\.\w{1,40}$/, PARAMETERS.cursor)
  .optional()
  .describe(seriesQuery.shape.cursor.description ?? "");

/** Detected from the stored candles at each call, over any part of the history. */
export const readPatterns = defineService({
  policy: READ_MARKETS,
  input: seriesQuery.extend({ cursor: cursorField }),
  async run(ctx, query) {
    const { db } = ctx;
    const { timeframe, limit } = query;
    const [cursor, firstName = ""] = query.cursor?.split(".") ?? [];
    const { fromMs = Number.MIN_SAFE_INTEGER, toMs = Infinity } = remainingRange({
      ...query,
      cursor,
    });
    const isUnread = ({ timeMs, pattern }: Occurrence): boolean =>
      `c${timeMs}` !== cursor || pattern >= firstName;

    for (let width = 1; ; width *= WIDENING) {
      const before = width * (Math.ceil(PATTERN_CANDLES / CANDLES_PER_CHUNK) + 1);
      const total = before + width * Math.ceil(limit / CANDLES_PER_CHUNK);
      const around = selectChunksAround(db, query, { timeMs: fromMs, before, total });
      const { provenance, rows: chunks } = await openSeries(ctx, query, around);
      const series = unpackChunks(timeframe, chunks);

      const mayStartEarlier = (chunks[before - 1]?.startMs ?? Infinity) <= fromMs;
      if (mayStartEarlier && indexAtOrAfter(series, fromMs) < PATTERN_CANDLES) continue;
      const rows = firstPatterns(sliceByTime(series, { toMs }), fromMs, isUnread, limit + 1);
      const next = rows[limit];
      if (!next && chunks.length === total && (lastCloseTimeMs(series) ?? toMs) < toMs) continue;
      const nextCursor = next ? `c${next.timeMs}.${next.pattern}` : null;
      return { provenance, rows: rows.slice(0, limit), nextCursor };
    }
  },
});

function firstPatterns(
  series: Series,
  fromMs: number,
  isWanted: (found: Occurrence) => boolean,
  count: number,
): Occurrence[] {
  const rows: Occurrence[] = [];
  for (const found of detectPatterns(series, fromMs)) {
    if (isWanted(found) && rows.push(found) === count) break;
  }
  return rows;
}
