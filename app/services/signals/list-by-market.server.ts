import { and, eq, gt, gte, lt, or } from "drizzle-orm";
import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import type { StrategyId } from "~/domain/strategies/catalogue";
import { signals } from "~db/schema/signals";
import { defineService } from "../define.server";
import { openSeries } from "../markets/open-series.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { remainingRange, seriesQuery } from "../markets/series-query";

/** Several strategies can fire on one candle, so a cursor names the next row's strategy too. */
const cursorField = z
  .string(PARAMETERS.cursor)
  .regex(/^c-?\d{1,15}_[a-z-]{1,40}$/, PARAMETERS.cursor)
  .optional()
  .describe(seriesQuery.shape.cursor.description ?? "");

export const listMarketSignals = defineService({
  policy: READ_MARKETS,
  input: seriesQuery.extend({ cursor: cursorField }),
  async run(ctx, query) {
    const { db } = ctx;
    const { symbol, timeframe, limit } = query;
    const [cursor, strategy] = query.cursor?.split("_") ?? [];
    const { fromMs, toMs } = remainingRange({ ...query, cursor });
    const stepMs = TIMEFRAME_MS[timeframe];
    const selected = db
      .select()
      .from(signals)
      .where(
        and(
          eq(signals.symbol, symbol),
          eq(signals.timeframe, timeframe),
          fromMs === undefined ? undefined : gte(signals.issuedAtMs, fromMs + stepMs),
          toMs === undefined ? undefined : lt(signals.issuedAtMs, toMs + stepMs),
          cursor === undefined
            ? undefined
            : or(
                gt(signals.openTimeMs, Number(cursor.slice(1))),
                gte(signals.strategy, strategy as StrategyId),
              ),
        ),
      )
      .orderBy(signals.issuedAtMs, signals.timeframe, signals.strategy)
      .limit(limit + 1);
    const { provenance, rows } = await openSeries(ctx, query, selected);
    const next = rows[limit];
    const nextCursor = next ? `c${next.openTimeMs}_${next.strategy}` : null;
    return { provenance, rows: rows.slice(0, limit), nextCursor };
  },
});
