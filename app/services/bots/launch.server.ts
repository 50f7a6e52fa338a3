import { and, eq, isNotNull, lt } from "drizzle-orm";
import { BOTS } from "~/copy/bots/messages";
import { type BotState, nextCloseMs } from "~/domain/bots/bot";
import type { BotEvent } from "~/domain/bots/journal";
import { isFileSource, priceKindOf } from "~/domain/markets/sources";
import { bots } from "~db/schema/bots";
import { marketSeries, markets } from "~db/schema/markets";
import { selectLastPrices } from "../alerts/last-price.server";
import { guard, type Write } from "../commit.server";
import type { Context, Member, Runtime } from "../context.server";
import type { SeriesKey } from "../markets/chunks.server";
import { limitOf, limitReached } from "../policy.server";
import { Refusal } from "../refusal";
import type { BotRow } from "./owner.server";
import { journalWrites } from "./save.server";

export type NewBot = SeriesKey &
  Pick<BotRow, "id" | "name" | "isSimulated" | "origin" | "recipe" | "mode" | "capital"> & {
    state: BotState;
    signalSeq?: number;
  };

type LiveMarket = { price: number; asOfMs: number; isSimulated: boolean };

/** Refuses a series that will never bring a new candle. */
export async function readLiveMarket(runtime: Runtime, key: SeriesKey): Promise<LiveMarket> {
  const { db } = runtime;
  const { symbol, timeframe, source, analysis } = marketSeries;
  const [[market], [series]] = await db.batch([
    selectLastPrices(runtime, eq(markets.symbol, key.symbol)),
    db
      .select({ source, analysis })
      .from(marketSeries)
      .where(and(eq(symbol, key.symbol), eq(timeframe, key.timeframe))),
  ]);
  if (!market) throw Refusal.ofField("symbol", BOTS.chooseMarket);
  if (!series) throw Refusal.ofField("timeframe", BOTS.noCandles);
  if (isFileSource(series.source)) throw Refusal.ofField("symbol", BOTS.fileOnly);
  const isSimulated = priceKindOf(series.source) === "simulated";
  return { price: market.price, asOfMs: series.analysis.asOfMs, isSimulated };
}

/** Adds the bot if the plan has room for it. Finished ones take no room. */
export function launchWrites(ctx: Context<Member>, bot: NewBot, events: BotEvent[] = []): Write[] {
  const { db, actor, nowMs } = ctx;
  const allowed = limitOf(actor, "bots");
  const held = db.$count(bots, and(eq(bots.userId, actor.id), isNotNull(bots.dueAtMs)));
  const status = "running";
  const opening: BotEvent[] = [{ kind: "created" }, ...events];
  return [
    ...(allowed === null ? [] : [guard(ctx, lt(held, allowed), limitReached("bots", allowed))]),
    db.insert(bots).values({
      ...bot,
      userId: actor.id,
      status,
      curve: [[nowMs, bot.capital]],
      dueAtMs: nextCloseMs({ status, state: bot.state }, bot.timeframe),
      createdAtMs: nowMs,
    }),
    ...journalWrites(
      ctx,
      bot.id,
      opening.map((event) => ({ atMs: nowMs, event })),
    ),
  ];
}
