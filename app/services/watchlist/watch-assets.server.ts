import { watchlist } from "~db/schema/members";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

/** Adds to a watchlist; what is on it already stays as it is. */
export function watchAssets({ db, nowMs }: Runtime, userId: string, assets: string[]): Write[] {
  const rows = assets.map((asset) => ({ userId, asset, addedAtMs: nowMs }));
  return rows.length > 0 ? [db.insert(watchlist).values(rows).onConflictDoNothing()] : [];
}
