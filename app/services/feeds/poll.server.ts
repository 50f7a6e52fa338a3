import { and, asc, eq, inArray, lte, sql } from "drizzle-orm";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "~/domain/durations";
import type { Query, Statement } from "~db/client";
import { listings } from "~db/schema/providers";
import { commit } from "../commit.server";
import type { Context } from "../context.server";
import { releaseBackfills } from "./backfill.server";
import { Breaker } from "./breaker";
import { type CandleFeed, coinbaseFeed, krakenFeed } from "./exchanges.server";
import { type Ends, endsOf, updateMarket } from "./update-market.server";

/** A market whose job failed or was killed is taken up again after this. */
const CLAIM_MS = 90 * SECOND_MS;
/** A blip is waited out: another exchange's volume would read as a move of the market. */
const PATIENCE_MS = 5 * MINUTE_MS;
/** A market that has had no candle for this long is only asked for hourly. */
const DORMANT_AFTER_MS = 3 * HOUR_MS;
/** While one market waits on the database, another is analysed. */
const LANES = 3;

type Listing = { symbol: string; krakenPair: string | null; ends: Ends };
type Exchanges = { kraken: Breaker; coinbase: Breaker; inTurn(feed: CandleFeed): CandleFeed };

/**
 * Brings markets up to the last closed hour, longest waiting then most traded first. Returns how
 * many it took up.
 */
export async function pollMarkets(ctx: Context, deadlineMs: number): Promise<number> {
  const exchanges = { kraken: new Breaker(), coinbase: new Breaker(), inTurn: oneCallAtATime() };
  const lanes = Array.from({ length: LANES }, () => runLane(ctx, exchanges, deadlineMs));
  // A lane that fails must not leave the others writing after the job has ended.
  await Promise.allSettled(lanes);
  return (await Promise.all(lanes)).reduce((total, polled) => total + polled);
}

/** Lanes share this, so that a refusal to one is known before the next one calls. */
function oneCallAtATime(): Exchanges["inTurn"] {
  let previous: Promise<unknown> = Promise.resolve();
  return (feed) => ({
    ...feed,
    latest(...range) {
      const call = previous.then(() => feed.latest(...range));
      previous = call.catch(() => undefined);
      return call;
    },
  });
}

async function runLane(ctx: Context, exchanges: Exchanges, deadlineMs: number): Promise<number> {
  let polled = 0;
  // One market's last writes travel with the claim on the next.
  let settling: Statement[] = [];
  while (Date.now() < deadlineMs && !(exchanges.kraken.isOpen && exchanges.coinbase.isOpen)) {
    const [[listing]] = await ctx.db.batch([claimNext(ctx), ...settling]);
    if (!listing) return polled;
    settling = (await poll(ctx, listing, exchanges)) ? settle(ctx, listing.symbol) : [];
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
async function poll(ctx: Context, listing: Listing, exchanges: Exchanges): Promise<boolean> {
  const { symbol, krakenPair, ends } = listing;
  const market = { symbol, ends };
  const hourly = market.ends["1h"];
  const overdueMs = hourly ? ctx.nowMs - hourly.untilMs - HOUR_MS : Infinity;
  if (overdueMs < 0) return true;

  if (krakenPair) {
    const feed = exchanges.inTurn(krakenFeed(ctx, krakenPair));
    const outcome = await exchanges.kraken.try(() => updateMarket(ctx, market, feed));
    if (typeof outcome === "boolean") return outcome || overdueMs > DORMANT_AFTER_MS;
    const isBlip = hourly ? overdueMs < PATIENCE_MS : outcome.problem === "rate-limited";
    if (isBlip) return false;
  }
  const fallback = exchanges.inTurn(coinbaseFeed(ctx, symbol));
  return (await exchanges.coinbase.try(() => updateMarket(ctx, market, fallback))) === true;
}
