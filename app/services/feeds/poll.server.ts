import { and, asc, eq, inArray, lte } from "drizzle-orm";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { listings } from "~db/schema/providers";
import { commit } from "../commit.server";
import type { Context } from "../context.server";
import { releaseBackfills } from "./backfill.server";
import { Breaker } from "./breaker";
import { coinbaseFeed, krakenFeed } from "./exchanges.server";
import { readEnds, updateMarket } from "./update-market.server";

/** A market whose job failed or was killed is taken up again after this. */
const CLAIM_MS = 90 * SECOND_MS;
/** A blip is waited out: another exchange's volume would read as a move of the market. */
const PATIENCE_MS = 5 * MINUTE_MS;
/** A market that has had no candle for this long is only asked for hourly. */
const DORMANT_AFTER_MS = 3 * HOUR_MS;

type Listing = typeof listings.$inferSelect;
type Breakers = { kraken: Breaker; coinbase: Breaker };

/** Brings markets up to the last closed hour, longest waiting then most traded first. */
export async function pollMarkets(ctx: Context, deadlineMs: number): Promise<void> {
  const breakers = { kraken: new Breaker(), coinbase: new Breaker() };
  while (Date.now() < deadlineMs && !(breakers.kraken.isOpen && breakers.coinbase.isOpen)) {
    const listing = await claimNext(ctx);
    if (!listing) return;
    const { symbol } = listing;
    const isSettled = await poll(ctx, listing, breakers);
    const dueAtMs = candleOpenMs("1h", ctx.nowMs) + HOUR_MS;
    const rest = ctx.db.update(listings).set({ dueAtMs }).where(eq(listings.symbol, symbol));
    if (isSettled) await commit(ctx, [rest, releaseBackfills(ctx, symbol)]);
  }
}

async function claimNext({ db, nowMs }: Context): Promise<Listing | undefined> {
  const next = db
    .select({ symbol: listings.symbol })
    .from(listings)
    .where(and(eq(listings.isListed, true), lte(listings.dueAtMs, nowMs)))
    .orderBy(asc(listings.dueAtMs), asc(listings.rank))
    .limit(1);
  const [claimed] = await db
    .update(listings)
    .set({ dueAtMs: nowMs + CLAIM_MS })
    .where(inArray(listings.symbol, next))
    .returning();
  return claimed;
}

/** Returns whether there is nothing more to ask until the next hour closes. */
async function poll(ctx: Context, listing: Listing, breakers: Breakers): Promise<boolean> {
  const { symbol, krakenPair } = listing;
  const market = { symbol, ends: await readEnds(ctx, symbol) };
  const hourly = market.ends["1h"];
  const overdueMs = hourly ? ctx.nowMs - hourly.untilMs - HOUR_MS : Infinity;
  if (overdueMs < 0) return true;

  if (krakenPair) {
    const feed = krakenFeed(ctx, krakenPair);
    const outcome = await breakers.kraken.try(() => updateMarket(ctx, market, feed));
    if (typeof outcome === "boolean") return outcome || overdueMs > DORMANT_AFTER_MS;
    const isBlip = hourly ? overdueMs < PATIENCE_MS : outcome.problem === "rate-limited";
    if (isBlip) return false;
  }
  const fallback = coinbaseFeed(ctx, symbol);
  return (await breakers.coinbase.try(() => updateMarket(ctx, market, fallback))) === true;
}
