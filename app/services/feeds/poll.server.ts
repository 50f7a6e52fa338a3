import { and, asc, eq, inArray, lte, sql } from "drizzle-orm";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "~/domain/durations";
import type { Query, Statement } from "~db/client";
import { listings } from "~db/schema/providers";
import { commit } from "../commit.server";
import type { Context } from "../context.server";
import { releaseBackfills } from "./backfill.server";
import { Breaker } from "./breaker";
import { coinbaseFeed, krakenFeed } from "./exchanges.server";
import { type Ends, endsOf, updateMarket } from "./update-market.server";

/** A market whose job failed or was killed is taken up again after this. */
const CLAIM_MS = 90 * SECOND_MS;
/** A blip is waited out: another exchange's volume would read as a move of the market. */
const PATIENCE_MS = 5 * MINUTE_MS;
/** A market that has had no candle for this long is only asked for hourly. */
const DORMANT_AFTER_MS = 3 * HOUR_MS;

type Listing = { symbol: string; krakenPair: string | null; ends: Ends };
type Breakers = { kraken: Breaker; coinbase: Breaker };

/**
 * Brings markets up to the last closed hour, longest waiting then most traded first. Returns how
 * many it took up.
 */
export async function pollMarkets(ctx: Context, deadlineMs: number): Promise<number> {
  const breakers = { kraken: new Breaker(), coinbase: new Breaker() };
  let polled = 0;
  // One market's last writes travel with the claim on the next.
  let settling: Statement[] = [];
  while (Date.now() < deadlineMs && !(breakers.kraken.isOpen && breakers.coinbase.isOpen)) {
    const [[listing]] = await ctx.db.batch([claimNext(ctx), ...settling]);
    if (!listing) return polled;
    settling = (await poll(ctx, listing, breakers)) ? settle(ctx, listing.symbol) : [];
    polled += 1;
  }
  await commit(ctx, settling);
  return polled;
}

function settle(ctx: Context, symbol: string): Statement[] {
  const dueAtMs = candleOpenMs("1h", ctx.nowMs) + HOUR_MS;
  const rest = ctx.db.update(listings).set({ dueAtMs }).where(eq(listings.symbol, symbol));
  return [rest, releaseBackfills(ctx, symbol)];
}

function claimNext({ db, nowMs }: Context): Query<Listing[]> {
  const next = db
    .select({ symbol: listings.symbol })
    .from(listings)
    .where(and(eq(listings.isListed, true), lte(listings.dueAtMs, nowMs)))
    .orderBy(asc(listings.dueAtMs), asc(listings.rank))
    .limit(1);
  const { symbol, krakenPair } = listings;
  return db
    .update(listings)
    .set({ dueAtMs: nowMs + CLAIM_MS })
    .where(inArray(listings.symbol, next))
    .returning({ symbol, krakenPair, ends: endsOf(sql`${listings}.symbol`) });
}

/** Returns whether there is nothing more to ask until the next hour closes. */
async function poll(ctx: Context, listing: Listing, breakers: Breakers): Promise<boolean> {
  const { symbol, krakenPair, ends } = listing;
  const market = { symbol, ends };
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
