import { sql } from "drizzle-orm";
import * as z from "zod";
import { priceKindOf, RATE_SOURCES } from "~/domain/markets/sources";
import { euroRates } from "~db/schema/markets";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { claimPriceKind } from "./price-kind.server";

export const storeEuroRates = defineService({
  policy: { role: "system" },
  input: z.object({
    source: z.enum(RATE_SOURCES),
    rates: z.array(z.object({ dayMs: z.int(), usdPerEur: z.number().positive() })),
  }),
  run(ctx, { source, rates }) {
    // Without a WHERE, SQLite would read the ON of the upsert as that of a join.
    const rows = sql`select value ->> 'dayMs', value ->> 'usdPerEur', ${source}
      from json_each(${JSON.stringify(rates)}) where true`;
    return commit(ctx, [
      ...claimPriceKind(ctx, priceKindOf(source)),
      ctx.db
        .insert(euroRates)
        .select(rows)
        .onConflictDoUpdate({
          target: euroRates.dayMs,
          set: { usdPerEur: sql`excluded.usd_per_eur` },
        }),
    ]);
  },
});
