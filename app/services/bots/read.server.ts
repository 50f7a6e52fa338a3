import { and, desc, eq, type SQL, type SQLWrapper } from "drizzle-orm";
import * as z from "zod";
import { BOTS } from "~/copy/bots/messages";
import { checkEntries } from "~/domain/bots/checklist";
import { unpackChunks } from "~/domain/candles/chunks";
import { lastCloseTimeMs } from "~/domain/candles/series";
import type { Query } from "~db/client";
import { botEvents, bots } from "~db/schema/bots";
import { candleChunks } from "~db/schema/markets";
import { preferences } from "~db/schema/members";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { isTopicOpen } from "../outgoing-webhooks/endpoint.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { Refusal } from "../refusal";
import { isOwnBot, OWNER, type OwnedBot, oneBot, ownedColumns, READ_BOTS } from "./owner.server";

/** Enough for the slowest average to have forgotten its start. */
const CHECKLIST_CHUNKS = 10;

export const readBot = defineService({
  policy: READ_BOTS,
  input: oneBot,
  run: async (ctx, { botId }) => requireBot(await selectBot(ctx, botId)),
});

export const readBotPage = defineService({
  policy: READ_BOTS,
  input: oneBot.extend({ view: z.enum(["journal", "orders"]).catch("journal"), page: pageField }),
  async run(ctx, { botId, view, page }) {
    const { db, settings, nowMs } = ctx;
    const { symbol, timeframe, startMs, bytes } = candleChunks;
    const ofBot = (column: typeof bots.symbol | typeof bots.timeframe): SQLWrapper =>
      db.select({ column }).from(bots).where(isOwnBot(ctx, botId));
    const [own, events, chunks] = await db.batch([
      selectBot(ctx, botId),
      db
        .select()
        .from(botEvents)
        .where(isEventOf(ctx, botId, view === "orders"))
        .orderBy(desc(botEvents.id))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      db
        .select({ startMs, bytes })
        .from(candleChunks)
        .where(and(eq(symbol, ofBot(bots.symbol)), eq(timeframe, ofBot(bots.timeframe))))
        .orderBy(desc(startMs))
        .limit(CHECKLIST_CHUNKS),
    ]);
    const bot = requireBot(own);
    const series = unpackChunks(bot.timeframe, chunks);
    return {
      bot,
      view,
      events: toPage(events, page),
      checklist: { asOfMs: lastCloseTimeMs(series), setups: checkEntries(bot.recipe, series) },
      limits: settings.tradingModes[bot.mode],
      areStopped: settings.bots.areStopped,
      allowsWebhooks: isTopicOpen(ctx, "orders"),
      nowMs,
    };
  },
});

export function selectBot(ctx: Context<Member>, botId: string): Query<OwnedBot[]> {
  return ctx.db
    .select(ownedColumns(ctx))
    .from(bots)
    .innerJoin(preferences, OWNER)
    .where(isOwnBot(ctx, botId));
}

export function isEventOf(
  ctx: Context<Member>,
  botId: string,
  onlyFills: boolean,
): SQL | undefined {
  const own = ctx.db.select({ id: bots.id }).from(bots).where(isOwnBot(ctx, botId));
  return and(eq(botEvents.botId, own), onlyFills ? eq(botEvents.isFill, true) : undefined);
}

export function requireBot([bot]: OwnedBot[]): OwnedBot {
  if (!bot) throw new Refusal("not_found", BOTS.unknown);
  return bot;
}
