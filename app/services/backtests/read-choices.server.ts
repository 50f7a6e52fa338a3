import { desc, sql } from "drizzle-orm";
import * as z from "zod";
import type { BacktestSpec } from "~/domain/backtests/spec";
import type { CandleSource } from "~/domain/markets/sources";
import { PRESET_IDS } from "~/domain/strategies/presets/registry";
import { presetRecipe, publishedRecipe, type Recipe } from "~/domain/strategies/recipe";
import { backtests } from "~db/schema/backtests";
import { markets } from "~db/schema/markets";
import { defineService } from "../define.server";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";
import { isOwn, unknownBacktest } from "./rows.server";

export interface BacktestChoices {
  hasPlan: boolean;
  /** The most traded first. */
  symbols: string[];
  sources: CandleSource[];
  /** What the form starts with. */
  draft: Partial<BacktestSpec> & { recipe: Recipe };
}

/** `copy` is a saved run to start from, and `signals` a strategy to take as its signals trade it. */
export const readBacktestChoices = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({
    copy: z.string().catch(""),
    signals: z.enum(PRESET_IDS).optional().catch(undefined),
  }),
  async run(ctx, { copy, signals }): Promise<BacktestChoices> {
    const { db, actor } = ctx;
    const [rows, [copied]] = await db.batch([
      db
        .select({
          symbol: markets.symbol,
          source: sql<CandleSource>`${markets.summary} ->> 'source'`,
        })
        .from(markets)
        .orderBy(desc(sql`${markets.summary} ->> 'turnover24h'`)),
      db.select({ spec: backtests.spec }).from(backtests).where(isOwn(ctx, copy)),
    ]);
    if (copy && !copied) throw unknownBacktest();
    return {
      hasPlan: hasFeature(actor, "backtests"),
      symbols: rows.map(({ symbol }) => symbol),
      sources: [...new Set(rows.map(({ source }) => source))],
      draft: copied?.spec ?? {
        recipe: signals ? publishedRecipe(signals) : presetRecipe("sma-cross"),
      },
    };
  },
});
