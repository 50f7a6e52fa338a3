import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { BOTS } from "~/copy/bots/messages";
import { FIELDS } from "~/copy/errors";
import { stakeOf } from "~/domain/backtests/spec";
import { CAPITAL, startState } from "~/domain/bots/bot";
import { MODES } from "~/domain/bots/modes";
import { candleOpenMs, TIMEFRAMES } from "~/domain/candles/timeframe";
import { rulesOf } from "~/domain/strategies/compile";
import type { Recipe } from "~/domain/strategies/recipe";
import { backtests } from "~db/schema/backtests";
import { bots, strategyVersions } from "~db/schema/bots";
import { HEADING, isOwn, unknownBacktest } from "../backtests/rows.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { lineField, numberField } from "../fields";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { launchWrites, type NewBot, readLiveMarket } from "./launch.server";
import { START_BOTS } from "./owner.server";

const input = z.object({
  strategyId: z.string().optional().describe("A published strategy, such as sma-cross."),
  backtestId: z.string().optional().describe("Or one of your backtests, whose rules are copied."),
  symbol: z.string(BOTS.chooseMarket).toUpperCase(),
  timeframe: z
    .enum(TIMEFRAMES, FIELDS.unknownChoice)
    .optional()
    .describe("By default the backtest's, or 4h."),
  mode: z.enum(MODES, FIELDS.unknownChoice).default("balanced"),
  capital: numberField(CAPITAL.min, CAPITAL.max)
    .optional()
    .describe("In the quote currency. By default the backtest's for one market, or 10000."),
  name: lineField(60).optional(),
});

type Source = Pick<NewBot, "name" | "origin" | "recipe" | "timeframe" | "capital">;

/** Its first decision comes at the close of the candle in progress. */
export const createBot = defineService({
  policy: START_BOTS,
  input,
  async run(ctx, { symbol, mode, ...chosen }): Promise<{ botId: string }> {
    const source = await readSource(ctx, chosen);
    const { timeframe = source.timeframe, capital = source.capital } = chosen;
    if (!ctx.settings.tradingModes[mode].allowsShorts && onlySellsShort(source.recipe)) {
      throw Refusal.ofField("mode", BOTS.shortsOnly);
    }
    const { price, isSimulated } = await readLiveMarket(ctx, { symbol, timeframe });
    const id = postId(ctx, symbol, mode, chosen);
    const state = startState(capital, price, candleOpenMs(timeframe, ctx.nowMs));
    const name = chosen.name || source.name;
    const bot = { ...source, id, name, symbol, timeframe, isSimulated, mode, capital, state };
    await postOnce(ctx, bots, eq(bots.id, id), launchWrites(ctx, bot));
    return { botId: id };
  },
});

function readSource(
  ctx: Context<Member>,
  { strategyId, backtestId }: { strategyId?: string; backtestId?: string },
): Promise<Source> {
  if (strategyId && !backtestId) return readPublished(ctx, strategyId);
  if (backtestId && !strategyId) return readSaved(ctx, backtestId);
  throw Refusal.ofField("strategyId", BOTS.chooseOneSource);
}

async function readSaved(ctx: Context<Member>, backtestId: string): Promise<Source> {
  const [saved] = await ctx.db.select(HEADING).from(backtests).where(isOwn(ctx, backtestId));
  if (!saved) throw unknownBacktest();
  const { name, spec } = saved;
  const origin = { kind: "backtest", backtestId } as const;
  return { name, origin, recipe: spec.recipe, timeframe: spec.timeframe, capital: stakeOf(spec) };
}

async function readPublished({ db }: Context, strategyId: string): Promise<Source> {
  const [offered] = await db
    .select()
    .from(strategyVersions)
    .where(and(eq(strategyVersions.strategyId, strategyId), eq(strategyVersions.isOffered, true)));
  if (!offered) throw Refusal.ofField("strategyId", BOTS.notOffered);
  const { name, version, recipe } = offered;
  const origin = { kind: "published", strategyId, version } as const;
  return { name, origin, recipe, timeframe: "4h", capital: CAPITAL.usual };
}

function onlySellsShort(recipe: Recipe): boolean {
  const { entries } = rulesOf(recipe);
  return entries.length > 0 && entries.every(({ side }) => side === "short");
}
