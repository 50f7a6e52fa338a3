import { and, eq, isNotNull } from "drizzle-orm";
import { directTicker } from "~/platform/ticker/client.server";
import type { TickPlan } from "~/platform/ticker/feed";
import { markets } from "~db/schema/markets";
import { listings } from "~db/schema/providers";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { readPriceKind } from "../markets/price-kind.server";
import { noteAnswer, noteFailure } from "../providers/health.server";

/** The ticker has no database: this tells it what to follow, and records how it is doing. */
export const followPrices = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const plan = await planTicks(ctx);
    const { isReceiving, failure } = await directTicker(ctx.bindings.TICKER, plan);
    if (plan.source !== "kraken") return;
    if (failure) await noteFailure(ctx, "kraken-ticks", { ...failure, details: {} });
    if (isReceiving) await noteAnswer(ctx, "kraken-ticks");
  },
});

/** On history files alone, there is nothing to follow. */
async function planTicks(ctx: Context): Promise<TickPlan> {
  const { db, config } = ctx;
  if (config.isLive) {
    const rows = await db
      .select({ symbol: listings.symbol })
      .from(listings)
      .where(and(eq(listings.isListed, true), isNotNull(listings.krakenPair)));
    return { source: "kraken", symbols: rows.map(({ symbol }) => symbol).sort() };
  }
  const isSimulated = (await readPriceKind(ctx, {})) === "simulated";
  const rows = isSimulated ? await db.select({ symbol: markets.symbol }).from(markets) : [];
  return { source: "simulation", symbols: rows.map(({ symbol }) => symbol).sort() };
}
