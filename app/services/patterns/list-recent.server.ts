import { and, desc, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import type { CandleSource } from "~/domain/markets/sources";
import { DIRECTIONS, PATTERN_KINDS } from "~/domain/patterns/catalogue";
import { findEvidence } from "~/domain/patterns/evidence/report";
import { marketSeries, markets } from "~db/schema/markets";
import { watchlist } from "~db/schema/members";
import { recentPatterns } from "~db/schema/patterns";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { isOpenMarket } from "../watchlist/open-markets.server";
import { selectReport } from "./report.server";

/** A filter that makes no sense is left out. */
const filterFields = z.object({
  kind: z.enum(PATTERN_KINDS).catch("chart"),
  timeframe: z.enum(TIMEFRAMES).optional().catch(undefined),
  direction: z.enum(DIRECTIONS).optional().catch(undefined),
  scope: z.enum(["all", "watchlist"]).catch("all"),
});

export type PatternFilters = z.output<typeof filterFields>;

/** Across markets, newest first. */
export const listRecentPatterns = defineService({
  policy: READ_MARKETS,
  input: filterFields.extend({ page: pageField }),
  async run(ctx, { page, ...filters }) {
    const { db } = ctx;
    const { id, symbol, timeframe, confirmedAtMs } = recentPatterns;
    const source = sql<CandleSource>`(${db
      .select({ source: marketSeries.source })
      .from(marketSeries)
      .where(and(eq(marketSeries.symbol, symbol), eq(marketSeries.timeframe, timeframe)))})`;
    const [[held], rows] = await db.batch([
      selectReport(db),
      db
        .select({ ...getTableColumns(recentPatterns), source })
        .from(recentPatterns)
        .where(and(matching(ctx, filters), isOpenMarket(ctx, symbol)))
        .orderBy(desc(confirmedAtMs), desc(id))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
    ]);
    const items = rows.map((row) => ({
      ...row,
      evidence: findEvidence(held?.report ?? null, row),
    }));
    const isSimulated = held?.prices === "simulated";
    return { filters, isSimulated, ...toPage(items, page) };
  },
});

function matching({ db, actor }: Context<Member>, filters: PatternFilters): SQL | undefined {
  const { kind, timeframe, direction, scope } = filters;
  const watched = db
    .select({ symbol: markets.symbol })
    .from(markets)
    .innerJoin(watchlist, and(eq(watchlist.userId, actor.id), eq(watchlist.asset, markets.base)));
  return and(
    timeframe && eq(recentPatterns.timeframe, timeframe),
    direction && eq(recentPatterns.direction, direction),
    // The plus sign turns off the indexes by kind, which would walk every market's rows.
    scope === "watchlist"
      ? and(inArray(recentPatterns.symbol, watched), eq(sql`+${recentPatterns.kind}`, kind))
      : eq(recentPatterns.kind, kind),
  );
}
