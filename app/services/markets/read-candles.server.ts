import { CANDLES_PER_CHUNK, unpackChunks } from "~/domain/candles/chunks";
import { seriesLength, toCandles } from "~/domain/candles/series";
import { sliceByIndex, sliceByTime } from "~/domain/candles/slice";
import { defineService } from "../define.server";
import { selectChunks } from "./chunks.server";
import { openSeries } from "./open-series.server";
import { READ_MARKETS } from "./quotes.server";
import { remainingRange, seriesQuery, toSeriesPage } from "./series-query";

/** Gaps leave chunks part empty: a thin market is read again, this many times wider. */
const WIDENING = 4;

export const readCandles = defineService({
  policy: READ_MARKETS,
  input: seriesQuery,
  async run(ctx, query) {
    const { db } = ctx;
    const { timeframe, limit } = query;
    const range = remainingRange(query);
    // The first chunk and the last may both lie partly outside the page.
    for (let count = Math.ceil(limit / CANDLES_PER_CHUNK) + 2; ; count *= WIDENING) {
      const { provenance, rows: chunks } = await openSeries(
        ctx,
        query,
        selectChunks(db, query, range, count),
      );
      const series = sliceByTime(unpackChunks(timeframe, chunks), range);
      if (seriesLength(series) > limit || chunks.length < count) {
        return {
          provenance,
          ...toSeriesPage(toCandles(sliceByIndex(series, 0, limit + 1)), limit),
        };
      }
    }
  },
});
