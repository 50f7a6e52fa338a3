import { eq, sql } from "drizzle-orm";
import { DAY_MS } from "~/domain/durations";
import { chooseMarkets, isPegged, type Offer } from "~/domain/feeds/listing";
import { hasAssetName } from "~/domain/markets/assets";
import { getCoinbaseMarkets } from "~/platform/exchanges/coinbase.server";
import { ALL_PAIRS, ALL_TICKERS, toOffers } from "~/platform/exchanges/kraken-markets.server";
import { OutboundError } from "~/platform/outbound.server";
import { markets } from "~db/schema/markets";
import { listings } from "~db/schema/providers";
import { commit } from "../commit.server";
import type { Context } from "../context.server";
import { claimPriceKind } from "../markets/price-kind.server";
import { askKraken, callExchange } from "../providers/call.server";
import { noteFailure } from "../providers/health.server";

type Choice = { symbol: string; krakenPair: string | null };

const IS_LISTED = eq(listings.isListed, true);

/** Once a day, settles which markets are followed. */
export async function refreshListings(ctx: Context): Promise<void> {
  const [sample] = await ctx.db.select().from(listings).where(IS_LISTED).limit(1);
  if (sample && ctx.nowMs - sample.checkedAtMs < DAY_MS) return;
  try {
    await follow(ctx, toOffers(await askKraken(ctx, ALL_PAIRS), await askKraken(ctx, ALL_TICKERS)));
  } catch (error) {
    const isDown = error instanceof OutboundError && error.problem !== "rate-limited";
    if (sample || !isDown) throw error;
    await startFromCoinbase(ctx);
  }
}

async function follow(ctx: Context, offers: Offer[]): Promise<void> {
  const { db, nowMs } = ctx;
  const [before, stored] = await db.batch([
    db.select().from(listings).where(IS_LISTED),
    db.select({ symbol: markets.symbol }).from(markets),
  ]);
  const chosen = chooseMarkets(offers, new Set([...before, ...stored].map(({ symbol }) => symbol)));
  const onKraken = before.filter(({ krakenPair }) => krakenPair);
  const gone = onKraken.filter(({ symbol }) => !chosen.some((offer) => offer.symbol === symbol));
  // A cut-short answer is likelier than so many delistings in a day.
  if (chosen.length === 0 || gone.length > onKraken.length / 2) {
    await noteFailure(ctx, "kraken", new OutboundError("malformed", "Most pairs are missing"));
  } else {
    await replaceListings(ctx, chosen, nowMs);
  }
}

/** A site that has never reached Kraken still gets the well-known assets, until it does. */
async function startFromCoinbase(ctx: Context): Promise<void> {
  const quoted = await callExchange(ctx, "coinbase", () => getCoinbaseMarkets(ctx.config));
  const choices = quoted
    .filter(({ base, quote }) => quote === "USD" && hasAssetName(base) && !isPegged(base))
    .map(({ symbol }) => ({ symbol, krakenPair: null }));
  if (choices.length > 0) await replaceListings(ctx, choices, 0);
}

function replaceListings(ctx: Context, choices: Choice[], checkedAtMs: number): Promise<void> {
  const { db } = ctx;
  const list = JSON.stringify(choices.map(({ symbol, krakenPair }) => [symbol, krakenPair]));
  // Without a WHERE, SQLite would read the ON of the upsert as that of a join.
  const rows = sql`select value ->> 0, value ->> 1, key, true, ${checkedAtMs}, 0
    from json_each(${list}) where true`;
  const set = {
    krakenPair: sql`excluded.kraken_pair`,
    rank: sql`excluded.rank`,
    isListed: true,
    checkedAtMs,
  };
  const upsert = db
    .insert(listings)
    .select(rows)
    .onConflictDoUpdate({ target: listings.symbol, set });
  return commit(ctx, [
    ...claimPriceKind(ctx, "real"),
    db.update(listings).set({ isListed: false }),
    { statement: upsert, job: { kind: "follow-prices" } },
  ]);
}
