import { and, desc, eq, sql } from "drizzle-orm";
import { FEAR_GREED_DAYS } from "~/domain/intel/fear-greed";
import { arrangeBoard } from "~/domain/intel/market-board";
import { mentionPace } from "~/domain/intel/mentions";
import { isPolled } from "~/domain/intel/sources";
import type { Database, Query } from "~db/client";
import { fearGreed, largeTrades, socialMentions } from "~db/schema/intel";
import { marketSeries, markets } from "~db/schema/markets";
import { defineService } from "../define.server";
import { selectQuotes, toQuote } from "../markets/quotes.server";
import { toPage } from "../paging";
import { latestScan, USE_TRACKER } from "./scan.server";
import { newsFilter, selectNews } from "./select-news.server";
import { modeOf, selectSources, toStatus } from "./sources.server";

export type Tracker = Awaited<ReturnType<typeof readTracker>>;

const SHOWN_TRADES = 10;

/** The whole Live Tracker, in one round trip. */
export const readTracker = defineService({
  policy: USE_TRACKER,
  input: newsFilter,
  async run(ctx, filter) {
    const { db, nowMs } = ctx;
    const [sources, held, quotes, volumes, news, mentions, trades, moods] = await db.batch([
      ...selectSources(ctx),
      selectQuotes(ctx),
      selectVolumeRatios(db),
      selectNews(ctx, filter),
      db.select().from(socialMentions),
      db.select().from(largeTrades).orderBy(desc(largeTrades.atMs)).limit(SHOWN_TRADES),
      db.select().from(fearGreed).orderBy(desc(fearGreed.dayMs)).limit(FEAR_GREED_DAYS),
    ]);

    const mode = modeOf(ctx, held);
    const ratios = new Map(volumes.map(({ symbol, ratio }) => [symbol, ratio]));
    const listed = quotes.map((row) => ({
      ...toQuote(ctx, row),
      volumeRatio: ratios.get(row.symbol) ?? null,
    }));
    const polled = sources.filter((source) => isPolled(source, mode));
    return {
      nowMs,
      mode,
      filter,
      sources: sources
        .filter(({ isEnabled, isSimulated }) => isEnabled && isSimulated === (mode === "simulated"))
        .map((source) => toStatus(source, mode, nowMs)),
      scan: latestScan(polled, nowMs),
      priceSources: [...new Set(listed.map(({ source }) => source))],
      assets: [...new Set(listed.map(({ base }) => base))],
      board: arrangeBoard(listed),
      news: toPage(news, filter.page),
      mentions: mentions
        .map(({ days, ...row }) => ({ ...row, ...mentionPace(days, row.readAtMs) }))
        .sort((a, b) => (b.ratio ?? 0) - (a.ratio ?? 0)),
      trades,
      fearGreed: moods.toReversed(),
    };
  },
});

/** On the timeframe that gives each market its price. */
function selectVolumeRatios(db: Database): Query<{ symbol: string; ratio: number | null }[]> {
  const { symbol, timeframe, analysis } = marketSeries;
  const givesPrice = eq(timeframe, sql`${markets.summary} ->> 'timeframe'`);
  return db
    .select({ symbol, ratio: sql<number | null>`${analysis} ->> '$.volume.ratio'`.as("ratio") })
    .from(markets)
    .innerJoin(marketSeries, and(eq(symbol, markets.symbol), givesPrice));
}
