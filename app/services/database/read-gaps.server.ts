import * as z from "zod";
import { DATABASE } from "~/copy/database/messages";
import { unpackChunks } from "~/domain/candles/chunks";
import { findGaps } from "~/domain/candles/gaps";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { missingCandles } from "~/domain/database/measurements";
import { priceKind } from "~db/schema/markets";
import { defineService } from "../define.server";
import { selectChunks } from "../markets/chunks.server";
import { selectMeasurement } from "../operations/measurements.server";
import { pageField, slicePage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { matchesSearch, searchField } from "../search";

/** As last measured, the series that lacks most first. */
export const listCoverage = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ search: searchField, page: pageField }),
  async run({ db }, { search, page }) {
    const [[measured], [held]] = await db.batch([
      selectMeasurement(db, "database"),
      db.select().from(priceKind),
    ]);
    const all = (measured?.value.series ?? [])
      .map((one) => ({ ...one, missing: missingCandles(one) }))
      .sort((a, b) => b.missing - a.missing);
    const found = all.filter(({ symbol }) => matchesSearch(symbol, search));
    return {
      search,
      measuredAtMs: measured?.atMs ?? null,
      isSimulated: held?.kind === "simulated",
      seriesCount: all.length,
      incompleteCount: all.filter(({ missing }) => missing > 0).length,
      series: slicePage(found, page),
    };
  },
});

/** From the candles as they are now, the latest gap first. */
export const listGaps = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ symbol: z.string(), timeframe: z.enum(TIMEFRAMES), page: pageField }),
  explainInvalid: unknownSeries,
  async run({ db }, { page, ...key }) {
    const chunks = await selectChunks(db, key, {});
    if (chunks.length === 0) throw unknownSeries();
    const gaps = findGaps(unpackChunks(key.timeframe, chunks));
    return { ...key, gapCount: gaps.length, gaps: slicePage(gaps.toReversed(), page) };
  },
});

function unknownSeries(): Refusal {
  return new Refusal("not_found", DATABASE.unknownSeries);
}
