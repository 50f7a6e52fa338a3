import { eq, exists, inArray, sql } from "drizzle-orm";
import * as z from "zod";
import { BOTS } from "~/copy/bots/messages";
import { FIELDS } from "~/copy/errors";
import type { BotChange } from "~/domain/bots/bot";
import { closeAll, type Tick } from "~/domain/bots/close-all";
import { MODES } from "~/domain/bots/modes";
import { botEvents, bots } from "~db/schema/bots";
import { preferences } from "~db/schema/members";
import { latestQuotes } from "~db/schema/providers";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { checkboxField } from "../fields";
import { Refusal } from "../refusal";
import {
  isOwnBot,
  OWNER,
  type OwnedBot,
  oneBot,
  ownedColumns,
  START_BOTS,
  STOP_BOTS,
} from "./owner.server";
import { changeWrites, guardRevisions } from "./save.server";

/** An attempt is lost only because another writer succeeded. */
const MAX_ATTEMPTS = 5;

export const pauseBot = defineService({
  policy: STOP_BOTS,
  input: oneBot,
  run: (ctx, { botId }) =>
    changeBot(ctx, botId, ({ status, state, curve }) => {
      if (status !== "running") return null;
      const journal = [{ atMs: ctx.nowMs, event: { kind: "paused" } } as const];
      return { status: "paused", state, curve, journal };
    }),
});

/** After a halt, the drawdown counts afresh from today's equity. Other protections stay. */
export const resumeBot = defineService({
  policy: START_BOTS,
  input: oneBot,
  run: (ctx, { botId }) =>
    changeBot(ctx, botId, ({ status, state, curve }) => {
      if (status === "running") return null;
      const peakEquity = status === "halted" ? state.equity : state.watch.peakEquity;
      const watch = { ...state.watch, peakEquity };
      const journal = [{ atMs: ctx.nowMs, event: { kind: "resumed" } } as const];
      return { status: "running", state: { ...state, watch }, curve, journal };
    }),
});

export const closeBot = defineService({
  policy: STOP_BOTS,
  input: oneBot,
  run: (ctx, { botId }) =>
    changeBot(ctx, botId, (bot, tick) =>
      closeAll(bot, { timeframe: bot.timeframe, tick, nowMs: ctx.nowMs }),
    ),
});

export const configureBot = defineService({
  policy: STOP_BOTS,
  input: oneBot.extend({ mode: z.enum(MODES, FIELDS.unknownChoice), sendsOrders: checkboxField }),
  async run(ctx, { botId, ...chosen }) {
    const revision = sql`${bots.revision} + 1`;
    await commit(ctx, [
      mustExist(ctx, botId),
      ctx.db
        .update(bots)
        .set({ ...chosen, revision })
        .where(isOwnBot(ctx, botId)),
    ]);
  },
});

export const deleteBot = defineService({
  policy: STOP_BOTS,
  input: oneBot,
  run(ctx, { botId }) {
    const { db } = ctx;
    const own = db.select({ id: bots.id }).from(bots).where(isOwnBot(ctx, botId));
    return commit(ctx, [
      mustExist(ctx, botId),
      db.delete(botEvents).where(inArray(botEvents.botId, own)),
      db.delete(bots).where(isOwnBot(ctx, botId)),
    ]);
  },
});

function mustExist(ctx: Context<Member>, botId: string): Write {
  const own = ctx.db.select().from(bots).where(isOwnBot(ctx, botId));
  return guard(ctx, exists(own), new Refusal("not_found", BOTS.unknown));
}

/** `decide` answers null when the bot is already as asked. */
async function changeBot(
  ctx: Context<Member>,
  botId: string,
  decide: (bot: OwnedBot, tick: Tick | null) => BotChange | null,
): Promise<{ botId: string; status: OwnedBot["status"] }> {
  const overtaken = new Refusal("conflict", BOTS.busy);
  const tick = sql`${latestQuotes.quotes} -> ('$."' || ${bots.symbol} || '"')`;
  for (let attempt = 1; ; attempt++) {
    const [bot] = await ctx.db
      .select({ ...ownedColumns(ctx), tick: tick.mapWith((text): Tick | null => JSON.parse(text)) })
      .from(bots)
      .innerJoin(preferences, OWNER)
      .leftJoin(latestQuotes, eq(latestQuotes.id, 1))
      .where(isOwnBot(ctx, botId));
    if (!bot) throw new Refusal("not_found", BOTS.unknown);
    if (bot.status === "finished") throw new Refusal("conflict", BOTS.finished);
    const change = decide(bot, bot.tick);
    if (!change) return { botId, status: bot.status };
    try {
      await commit(ctx, [guardRevisions(ctx, [bot], overtaken), ...changeWrites(ctx, bot, change)]);
      return { botId, status: change.status };
    } catch (error) {
      if (error !== overtaken || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}
