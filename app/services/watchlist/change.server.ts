import { and, eq, exists } from "drizzle-orm";
import * as z from "zod";
import { MARKETS } from "~/copy/markets";
import { markets } from "~db/schema/markets";
import { watchlist } from "~db/schema/members";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { watchAssets } from "./watch-assets.server";

const input = z.object({ asset: z.string(MARKETS.unknownAsset) });

export const watchAsset = defineService({
  policy: OWN_ACCOUNT,
  input,
  run(ctx, { asset }) {
    const isTraded = exists(ctx.db.select().from(markets).where(eq(markets.base, asset)));
    return commit(ctx, [
      guard(ctx, isTraded, new Refusal("not_found", MARKETS.unknownAsset)),
      ...watchAssets(ctx, ctx.actor.id, [asset]),
    ]);
  },
});

export const unwatchAsset = defineService({
  policy: OWN_ACCOUNT,
  input,
  async run({ db, actor }, { asset }) {
    await db
      .delete(watchlist)
      .where(and(eq(watchlist.userId, actor.id), eq(watchlist.asset, asset)));
  },
});
