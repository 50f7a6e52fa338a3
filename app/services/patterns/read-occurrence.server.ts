import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { PATTERNS } from "~/copy/patterns/messages";
import { unpackChunks } from "~/domain/candles/chunks";
import { indexAtOrAfter, sliceByIndex } from "~/domain/candles/slice";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { detectPatterns, PATTERN_CANDLES } from "~/domain/patterns/detect";
import { HORIZON_CANDLES } from "~/domain/patterns/evidence/method";
import { findEvidence } from "~/domain/patterns/evidence/report";
import { moveAfter, netReturn } from "~/domain/patterns/evidence/trade";
import { marketSeries } from "~db/schema/markets";
import { defineService } from "../define.server";
import { RECENT_CHUNKS } from "../markets/chunks.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { symbolField } from "../markets/series-query";
import { Refusal } from "../refusal";
import { requireOpenMarket } from "../watchlist/open-markets.server";
import { selectChunksAround } from "./chunks-around.server";
import { selectReport } from "./report.server";

const notFound = (): Refusal => new Refusal("not_found", PATTERNS.unknownOccurrence);

/** Found again from its candles, so that a link to it outlives the list of recent patterns. */
export const readOccurrence = defineService({
  policy: READ_MARKETS,
  input: z.object({
    symbol: symbolField,
    timeframe: z.enum(TIMEFRAMES),
    timeMs: z.int(),
    pattern: z.enum(PATTERN_NAMES),
  }),
  explainInvalid: notFound,
  async run({ db, actor }, { symbol, timeframe, timeMs, pattern }) {
    const extent = { timeMs, before: RECENT_CHUNKS, total: RECENT_CHUNKS + 1 };
    const [[held], [stored], chunks] = await db.batch([
      selectReport(db),
      db
        .select({ source: marketSeries.source })
        .from(marketSeries)
        .where(and(eq(marketSeries.symbol, symbol), eq(marketSeries.timeframe, timeframe))),
      selectChunksAround(db, { symbol, timeframe }, extent),
    ]);
    const series = unpackChunks(timeframe, chunks);
    const index = indexAtOrAfter(series, timeMs);
    const occurrence = [...detectPatterns(sliceByIndex(series, 0, index + 1), timeMs)].find(
      (found) => found.pattern === pattern && found.timeMs === timeMs,
    );
    if (!stored || !occurrence) throw notFound();
    requireOpenMarket(actor, symbol);

    const report = held?.report ?? null;
    const outcome = netReturn(occurrence.direction, moveAfter(series, index), 1);
    return {
      symbol,
      source: stored.source,
      occurrence,
      /** The candles that made it, and those of the horizon. */
      series: sliceByIndex(
        series,
        Math.max(0, index - PATTERN_CANDLES),
        index + 1 + HORIZON_CANDLES,
      ),
      /** Its return after fees; null while a candle of the horizon is missing. */
      outcome: Number.isFinite(outcome) ? outcome : null,
      evidence: findEvidence(report, { ...occurrence, timeframe }),
      coverage: report?.coverage[timeframe] ?? null,
    };
  },
});
