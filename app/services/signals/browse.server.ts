import { and, desc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { SIDES } from "~/domain/engine/state";
import { SHELVES, type Shelf } from "~/domain/signals/signal";
import { STRATEGIES } from "~/domain/strategies/catalogue";
import type { Query } from "~db/client";
import { markets } from "~db/schema/markets";
import { signalRecords, signals } from "~db/schema/signals";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { isOpenMarket } from "../watchlist/open-markets.server";
import { selectChainEnd, toChainEnd } from "./ledger.server";
import { toRecords } from "./records.server";

export type SignalRow = typeof signals.$inferSelect;

/** A filter that makes no sense filters nothing. */
const filters = z.object({
  symbol: z.string().toUpperCase().optional().catch(undefined),
  strategy: z
    .enum(STRATEGIES.map(({ id }) => id))
    .optional()
    .catch(undefined),
  timeframe: z.enum(TIMEFRAMES).optional().catch(undefined),
  side: z.enum(SIDES).optional().catch(undefined),
});

export type SignalFilters = z.output<typeof filters>;

export const browseSignals = defineService({
  policy: READ_MARKETS,
  input: filters.extend({ view: z.enum(SHELVES).optional().catch(undefined), page: pageField }),
  async run(ctx, { view, page, ...chosen }) {
    const { db } = ctx;
    const [kinds, links, records, symbols, asked, fallback] = await db.batch([
      ...selectChainEnd(db),
      db.select().from(signalRecords),
      db
        .select({ symbol: markets.symbol })
        .from(markets)
        .where(isOpenMarket(ctx, markets.symbol))
        .orderBy(markets.symbol),
      selectPage(ctx, view ?? "open", chosen, page, PAGE_SIZE + 1),
      selectPage(ctx, "replayed", chosen, page, view ? 0 : PAGE_SIZE + 1),
    ]);
    const { market, head } = toChainEnd(kinds, links);
    // Until something has been sealed, the page opens on replayed history.
    const shelf = view ?? (head.seq > 0 ? "open" : "replayed");
    const rows = shelf === (view ?? "open") ? asked : fallback;
    return {
      market,
      shelf,
      filters: chosen,
      symbols: symbols.map(({ symbol }) => symbol),
      list: toPage(rows, page),
      records: toRecords(records, shelf === "replayed" ? "replayed" : "live"),
    };
  },
});

function selectPage(
  ctx: Context<Member>,
  shelf: Shelf,
  { symbol, strategy, timeframe, side }: SignalFilters,
  page: number,
  limit: number,
): Query<SignalRow[]> {
  // With a market, its own index reads the fewest rows: `+` keeps SQLite off the shelf's.
  const shelved = symbol
    ? and(eq(signals.symbol, symbol), eq(sql`+${signals.shelf}`, shelf))
    : eq(signals.shelf, shelf);
  return ctx.db
    .select()
    .from(signals)
    .where(
      and(
        shelved,
        isOpenMarket(ctx, signals.symbol),
        strategy && eq(signals.strategy, strategy),
        timeframe && eq(signals.timeframe, timeframe),
        side && eq(signals.side, side),
      ),
    )
    .orderBy(desc(signals.issuedAtMs))
    .limit(limit)
    .offset((page - 1) * PAGE_SIZE);
}
