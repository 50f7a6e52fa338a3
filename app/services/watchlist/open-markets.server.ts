import { inArray, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { ACCESS } from "~/copy/access";
import { baseOf } from "~/domain/markets/symbol";
import { markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";
import { limitOf } from "../policy.server";
import { Refusal } from "../refusal";

/**
 * The assets whose markets the plan lets a member analyse; null for all. They are those watched
 * first, so a downgrade deletes nothing, and removing one opens the next.
 */
export function openAssetsOf(member: Member): string[] | null {
  const allowed = limitOf(member, "watchedMarkets");
  return allowed === null ? null : member.firstWatched.slice(0, allowed);
}

/** Why the plan keeps this market closed, if it does. */
export function findMarketLock(member: Member, symbol: string): Refusal | null {
  const allowed = limitOf(member, "watchedMarkets");
  const asset = baseOf(symbol);
  if (allowed === null || openAssetsOf(member)?.includes(asset)) return null;
  return new Refusal("plan_required", ACCESS.marketClosed(asset, allowed));
}

export function requireOpenMarket(member: Member, symbol: string): void {
  const lock = findMarketLock(member, symbol);
  if (lock) throw lock;
}

/** For a list across markets. Undefined when all of them are open. */
export function isOpenMarket(
  { db, actor }: Context<Member>,
  symbol: SQLiteColumn,
): SQL | undefined {
  const assets = openAssetsOf(actor);
  if (!assets) return undefined;
  const open = db
    .select({ symbol: markets.symbol })
    .from(markets)
    .where(inArray(markets.base, assets));
  return inArray(symbol, open);
}
