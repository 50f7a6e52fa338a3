import { and, eq, notExists } from "drizzle-orm";
import * as z from "zod";
import { BOTS } from "~/copy/bots/messages";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { CAPITAL, startState } from "~/domain/bots/bot";
import { entryPlaced } from "~/domain/bots/orders";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { HOUR_MS } from "~/domain/durations";
import { type EntryOrder, placeOrder } from "~/domain/engine/state";
import { isStale } from "~/domain/markets/sources";
import type { Figures, Signal } from "~/domain/signals/signal";
import { findStrategy } from "~/domain/strategies/catalogue";
import { publishedRecipe } from "~/domain/strategies/recipe";
import type { Reason } from "~/domain/strategies/trader";
import { bots } from "~db/schema/bots";
import { signals } from "~db/schema/signals";
import { commit, guard } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { launchWrites, type NewBot, readLiveMarket } from "./launch.server";
import { START_BOTS } from "./owner.server";

const MODE = "balanced";
/** Whatever the signal's timeframe, so that the entry waits an hour at most. */
const TIMEFRAME = "1h";
const BASIS_POINTS = 10_000;

/** One paper trade with the signal's stop, target and expiry, entered at the next hourly open. */
export const followSignal = defineService({
  policy: START_BOTS,
  input: z.object({ seal: z.number(BOTS.signalClosed).int(BOTS.signalClosed) }),
  async run(ctx, { seal }): Promise<{ botId: string }> {
    const { db, actor } = ctx;
    const [signal] = await db.select().from(signals).where(eq(signals.sealSeq, seal));
    if (!signal || signal.outcome) throw new Refusal("conflict", BOTS.signalClosed);
    const { symbol, strategy, timeframe, openTimeMs } = signal;
    const market = await readLiveMarket(ctx, { symbol, timeframe: TIMEFRAME });
    const order = orderFor(ctx, signal);
    const obstacle = findObstacle(ctx, signal, order, market);
    if (obstacle) throw new Refusal("conflict", obstacle);

    const recipe = { ...publishedRecipe(strategy), sizing: order.sizing };
    const start = startState(CAPITAL.usual, market.price, order.placedAtMs);
    const account = placeOrder(start.trader.account, order);
    const bot: NewBot = {
      id: crypto.randomUUID(),
      name: `Signal : ${STRATEGY_TEXTS[strategy].name}`,
      symbol,
      timeframe: TIMEFRAME,
      isSimulated: market.isSimulated,
      origin: { kind: "signal", strategy, timeframe, openTimeMs },
      recipe,
      mode: MODE,
      capital: CAPITAL.usual,
      state: { ...start, trader: { ...start.trader, account } },
      signalSeq: seal,
    };
    const moment = { account, price: market.price, costs: recipe };
    const twin = db
      .select()
      .from(bots)
      .where(and(eq(bots.userId, actor.id), eq(bots.signalSeq, seal)));
    await commit(ctx, [
      guard(ctx, notExists(twin), new Refusal("conflict", BOTS.alreadyFollowed)),
      ...launchWrites(ctx, bot, [entryPlaced(order, moment, reasonsOf(signal))]),
    ]);
    return { botId: bot.id };
  },
});

/** Sized by the member's own risk settings, within the mode's cap. */
function orderFor({ actor, settings, nowMs }: Context<Member>, signal: Signal): EntryOrder {
  const { side, stop, target, expiresAtMs } = signal;
  const { riskPerTradeBps, maxPositionBps } = actor.preferences;
  const share = Math.min(maxPositionBps / BASIS_POINTS, settings.tradingModes[MODE].maxExposure);
  return {
    kind: "enter",
    placedAtMs: candleOpenMs(TIMEFRAME, nowMs) + HOUR_MS,
    sizing: { kind: "risk", fraction: riskPerTradeBps / BASIS_POINTS },
    maxAmount: share * CAPITAL.usual,
    side,
    stop,
    target,
    expiresAtMs,
  };
}

function findObstacle(
  { settings, nowMs }: Context,
  { side, stop, target, expiresAtMs }: Signal,
  { placedAtMs }: EntryOrder,
  { price, asOfMs }: { price: number; asOfMs: number },
): string | null {
  if (settings.bots.areStopped) return BOTS.allStopped;
  if (side === "short" && !settings.tradingModes[MODE].allowsShorts) return BOTS.signalShort;
  if (isStale(TIMEFRAME, asOfMs, nowMs)) return BOTS.signalStale;
  const isBetweenLevels = (price - stop) * (target - price) > 0;
  return isBetweenLevels && placedAtMs < expiresAtMs ? null : BOTS.signalPassed;
}

function reasonsOf({ strategy, version, side, figures }: Signal): Reason[] {
  const setup = findStrategy(strategy, version).rules.entries.find((each) => each.side === side);
  return (setup?.when ?? []).map((condition, i) => ({ condition, figures: figures[i] as Figures }));
}
