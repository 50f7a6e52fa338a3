import { and, eq, inArray, sql } from "drizzle-orm";
import { watchlist } from "~db/schema/members";
import { guard, type Write } from "../commit.server";
import type { Context, Member, Runtime } from "../context.server";
import { limitOf, limitReached } from "../policy.server";

/** Adds to a watchlist; what is on it already stays as it is. */
export function watchAssets({ db, nowMs }: Runtime, userId: string, assets: string[]): Write[] {
  const rows = assets.map((asset) => ({ userId, asset, addedAtMs: nowMs }));
  return rows.length > 0 ? [db.insert(watchlist).values(rows).onConflictDoNothing()] : [];
}

/** Goes before `watchAssets`. Without a plan nothing is open, and the list is only a preference. */
export function guardWatchLimit(ctx: Context<Member>, assets: string[]): Write[] {
  const { db, actor } = ctx;
  const allowed = limitOf(actor, "watchedMarkets");
  if (!allowed) return [];
  const isOwn = eq(watchlist.userId, actor.id);
  const known = db.$count(watchlist, and(isOwn, inArray(watchlist.asset, assets)));
  const added = sql`(${new Set(assets).size} - ${known})`;
  const fits = sql`${added} = 0 or ${db.$count(watchlist, isOwn)} + ${added} <= ${allowed}`;
  return [guard(ctx, fits, limitReached("watchedMarkets", allowed))];
}
