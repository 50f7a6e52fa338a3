import { sql } from "drizzle-orm";
import * as z from "zod";
import { priceKindOf } from "~/domain/markets/sources";
import { type PriceMove, TICK_SOURCES, type TickSource } from "~/domain/ticks/tick";
import type { Database, Statement } from "~db/client";
import { latestQuotes } from "~db/schema/providers";
import { checkPriceAlerts } from "../alerts/firing/check-prices.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { claimPriceKind } from "../markets/price-kind.server";

/**
 * The `ticks` job, about every 15 seconds: whatever must follow from a price starts here. Jobs can
 * come twice, late or out of order.
 */
export const absorbTicks = defineService({
  policy: { role: "system" },
  input: z.object({ source: z.enum(TICK_SOURCES), moves: z.array(z.custom<PriceMove>()) }),
  async run(ctx, { source, moves }) {
    await commit(ctx, [
      ...claimPriceKind(ctx, priceKindOf(source)),
      keepNewerQuotes(ctx.db, source, moves),
    ]);
    await checkPriceAlerts(ctx, source, moves);
  },
});

function keepNewerQuotes(db: Database, source: TickSource, moves: PriceMove[]): Statement {
  const quotes = Object.fromEntries(
    moves.map(({ symbol, last, atMs }) => [symbol, { price: last, atMs }]),
  );
  const storedAtMs = sql`${latestQuotes.quotes} ->> ('$."' || key || '".atMs')`;
  const newer = sql`select json_group_object(key, json(value)) from json_each(excluded.quotes)
    where value ->> 'atMs' > coalesce(${storedAtMs}, 0)`;
  return db
    .insert(latestQuotes)
    .values({ id: 1, source, quotes })
    .onConflictDoUpdate({
      target: latestQuotes.id,
      set: { quotes: sql`json_patch(${latestQuotes.quotes}, (${newer}))` },
    });
}
