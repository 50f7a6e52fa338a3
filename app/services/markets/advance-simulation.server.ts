import { max } from "drizzle-orm";
import * as z from "zod";
import type { SeriesByTimeframe } from "~/domain/candles/roll-up";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import { simulateEuroRates } from "~/domain/simulation/euro-rates";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import {
  DAILY_HISTORY_DAYS,
  DEFAULT_SEED,
  type Simulator,
  simulateMarkets,
} from "~/domain/simulation/simulate";
import { euroRates, markets } from "~db/schema/markets";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { readPriceKind } from "./price-kind.server";
import { storeCandles } from "./store-candles.server";
import { storeEuroRates } from "./store-rates.server";

/**
 * Brings the stored simulated markets up to the last closed hour, and creates those in `add`.
 * With nothing to add, it leaves a deployment and a database of real prices alone.
 */
export const advanceSimulation = defineService({
  policy: { role: "system" },
  input: z.object({ add: z.array(z.string()).default([]) }),
  async run(ctx, { add }) {
    const { db, nowMs, config } = ctx;
    if (add.length === 0 && !(config.isLocal && (await readPriceKind(ctx, {})) === "simulated")) {
      return;
    }
    await advanceRates(ctx);

    const stored = await db
      .select({ symbol: markets.symbol, asOfMs: markets.asOfMs })
      .from(markets);
    const storedUntil = new Map(stored.map(({ symbol, asOfMs }) => [symbol, asOfMs]));
    // Markets that stopped at the same hour share the walk of the market as a whole.
    const simulators = new Map<number | undefined, Simulator<SeriesByTimeframe>>();
    for (const profile of SIMULATED_MARKETS) {
      const { symbol } = profile;
      const untilMs = storedUntil.get(symbol);
      const isDue = untilMs ? untilMs < candleOpenMs("1h", nowMs) : add.includes(symbol);
      if (!isDue) continue;
      const simulate = simulators.get(untilMs) ?? simulateMarkets(DEFAULT_SEED, nowMs, untilMs);
      simulators.set(untilMs, simulate);
      const series = Object.values(simulate(profile));
      await storeCandles(ctx, { symbol, source: "simulation", series });
    }
  },
});

async function advanceRates(ctx: Context): Promise<void> {
  const [last] = await ctx.db.select({ dayMs: max(euroRates.dayMs) }).from(euroRates);
  const fromMs = last?.dayMs ? last.dayMs + DAY_MS : ctx.nowMs - (DAILY_HISTORY_DAYS + 1) * DAY_MS;
  if (fromMs >= ctx.nowMs) return;
  const rates = simulateEuroRates(DEFAULT_SEED, { fromMs, toMs: ctx.nowMs });
  await storeEuroRates(ctx, { source: "simulation", rates });
}
