import { eq } from "drizzle-orm";
import * as z from "zod";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { marketSeries } from "~db/schema/markets";
import { defineService } from "../define.server";
import { READ_MARKETS, selectQuotes, toQuote } from "./quotes.server";

/** Every market that has candles in a timeframe, with its stored analysis. */
export const screenMarkets = defineService({
  policy: READ_MARKETS,
  input: z.object({ timeframe: z.enum(TIMEFRAMES) }),
  async run(ctx, { timeframe }) {
    const { symbol, analysis } = marketSeries;
    const [quotes, rows] = await ctx.db.batch([
      selectQuotes(ctx),
      ctx.db
        .select({ symbol, analysis })
        .from(marketSeries)
        .where(eq(marketSeries.timeframe, timeframe)),
    ]);
    const analyses = new Map(rows.map((row) => [row.symbol, row.analysis]));
    return quotes.flatMap((row) => {
      const found = analyses.get(row.symbol);
      return found ? [{ ...toQuote(ctx, row), analysis: found }] : [];
    });
  },
});
