import { eq } from "drizzle-orm";
import { watchlist } from "~db/schema/members";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { openAssetsOf } from "./open-markets.server";

/** Oldest first. Not paged: it holds traded assets only. */
export const listWatchlist = defineService({
  policy: { role: "member", plan: "any", scope: "read" },
  input: noInput,
  async run({ db, actor }) {
    const { userId, asset, addedAtMs } = watchlist;
    const rows = await db
      .select({ asset, addedAtMs })
      .from(watchlist)
      .where(eq(userId, actor.id))
      .orderBy(addedAtMs, asset);
    const open = openAssetsOf(actor);
    return rows.map((row) => ({ ...row, isOpen: open?.includes(row.asset) ?? true }));
  },
});
