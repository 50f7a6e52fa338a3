import { and, eq, exists } from "drizzle-orm";
import * as z from "zod";
import { MARKETS } from "~/copy/markets";
import { markets } from "~db/schema/markets";
import { watchlist } from "~db/schema/members";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { guardWatchLimit, watchAssets } from "./watch-assets.server";

const CHANGE_WATCHLIST = { role: "member", plan: "any", scope: "write" } as const;

const input = z.object({
  asset: z.string(MARKETS.unknownAsset).toUpperCase().describe("Such as BTC."),
});

export const watchAsset = defineService({
  policy: CHANGE_WATCHLIST,
  input,
  async run(ctx, { asset }) {
    const isTraded = exists(ctx.db.select().from(markets).where(eq(markets.base, asset)));
    await commit(ctx, [
      guard(ctx, isTraded, new Refusal("not_found", MARKETS.unknownAsset)),
      ...guardWatchLimit(ctx, [asset]),
      ...watchAssets(ctx, ctx.actor.id, [asset]),
    ]);
    return { asset };
  },
});

export const unwatchAsset = defineService({
  policy: CHANGE_WATCHLIST,
  input: z.object({ asset: input.shape.asset.regex(/^[A-Za-z0-9]{1,20}$/, MARKETS.unknownAsset) }),
  async run({ db, actor }, { asset }) {
    await db
      .delete(watchlist)
      .where(and(eq(watchlist.userId, actor.id), eq(watchlist.asset, asset)));
    return { asset };
  },
});
