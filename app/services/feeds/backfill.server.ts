import { and, desc, eq, lte, type SQL, sql } from "drizzle-orm";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { MINUTE_MS } from "~/domain/durations";
import type { Backfill } from "~/domain/feeds/backfill";
import { isSameAsset } from "~/domain/feeds/exchange-candles";
import { COINBASE_PAGE } from "~/platform/exchanges/coinbase.server";
import type { Statement } from "~db/client";
import { backfills } from "~db/schema/providers";
import type { Context } from "../context.server";
import { storeCandles } from "../markets/store-candles.server";
import { Breaker } from "./breaker";
import { askCoinbase } from "./exchanges.server";

type Row = typeof backfills.$inferSelect;

const HELD = Number.MAX_SAFE_INTEGER;
const CLAIM_MS = 5 * MINUTE_MS;

/**
 * Noted before the candles that follow them are stored, after which the gap could no longer be
 * seen; held until then, or the older candles would pass for the end of the series.
 */
export async function holdBackfills(
  { db }: Context,
  symbol: string,
  planned: Backfill[],
): Promise<void> {
  if (planned.length === 0) return;
  await db
    .insert(backfills)
    .values(planned.map((backfill) => ({ ...backfill, symbol, dueAtMs: HELD })))
    .onConflictDoUpdate({
      target: [backfills.symbol, backfills.timeframe, backfills.fromMs],
      set: { toMs: sql`excluded.to_ms`, joinPrice: sql`excluded.join_price` },
    });
}

export function releaseBackfills({ db }: Context, symbol: string): Statement {
  const isHeld = and(eq(backfills.symbol, symbol), eq(backfills.dueAtMs, HELD));
  return db.update(backfills).set({ dueAtMs: 0 }).where(isHeld);
}

/** Gaps come before depth. */
export async function runBackfills(ctx: Context, deadlineMs: number): Promise<void> {
  const coinbase = new Breaker();
  while (Date.now() < deadlineMs && !coinbase.isOpen) {
    const backfill = await claimNext(ctx);
    if (!backfill) return;
    await coinbase.try(() => fetchPage(ctx, backfill));
  }
}

async function claimNext({ db, nowMs }: Context): Promise<Row | undefined> {
  const next = db
    .select({ rowid: sql`rowid` })
    .from(backfills)
    .where(lte(backfills.dueAtMs, nowMs))
    .orderBy(desc(eq(backfills.kind, "gap")), sql`rowid`)
    .limit(1);
  const [claimed] = await db
    .update(backfills)
    .set({ dueAtMs: nowMs + CLAIM_MS })
    .where(sql`rowid in ${next}`)
    .returning();
  return claimed;
}

/** Cut short before its last write, a page is only fetched again. */
async function fetchPage(ctx: Context, backfill: Row): Promise<void> {
  const { symbol, timeframe, kind, toMs, joinPrice } = backfill;
  const fromMs = Math.max(backfill.fromMs, toMs - COINBASE_PAGE * TIMEFRAME_MS[timeframe]);
  const page = await askCoinbase(ctx, { symbol, timeframe, fromMs, toMs });
  const lastClose = page?.close.at(-1);
  const isUsable = page && (!lastClose || !joinPrice || isSameAsset(lastClose, joinPrice));
  if (isUsable) await storeCandles(ctx, { symbol, source: "coinbase", series: [page] });

  // Going back in time, an empty page is where the market's history begins.
  const hasMore = isUsable && fromMs > backfill.fromMs && (kind === "gap" || lastClose);
  const rest = { toMs: fromMs, joinPrice: lastClose ? null : joinPrice, dueAtMs: 0 };
  if (hasMore) await ctx.db.update(backfills).set(rest).where(isStill(backfill));
  else await ctx.db.delete(backfills).where(isStill(backfill));
}

function isStill({ symbol, timeframe, fromMs, toMs }: Row): SQL | undefined {
  return and(
    eq(backfills.symbol, symbol),
    eq(backfills.timeframe, timeframe),
    eq(backfills.fromMs, fromMs),
    eq(backfills.toMs, toMs),
  );
}
