import { and, eq, notExists, sql } from "drizzle-orm";
import { explainEvent } from "~/copy/bots/journal";
import { BOTS_PATH } from "~/copy/bots/messages";
import { tradeReturn } from "~/domain/backtests/metrics";
import { type BotChange, nextCloseMs } from "~/domain/bots/bot";
import { fillOf, type JournalEntry, tradesIn } from "~/domain/bots/journal";
import { botEvents, bots, strategyTrades, strategyVersions } from "~db/schema/bots";
import { guard, type Write } from "../commit.server";
import type { Context, Runtime } from "../context.server";
import { notify } from "../notifications/notify.server";
import { isTopicOpen } from "../outgoing-webhooks/endpoint.server";
import { publishEvent } from "../outgoing-webhooks/publish.server";
import { queueWebhooks } from "../outgoing-webhooks/queue-webhook.server";
import type { Refusal } from "../refusal";
import { orderEvents } from "./order-events";
import type { BotRow, OwnedBot } from "./owner.server";

/** Opens every batch that changes bots: if one was written or deleted since it was read, none is. */
export function guardRevisions(runtime: Runtime, read: BotRow[], overtaken: Refusal): Write {
  const pairs = JSON.stringify(read.map(({ id, revision }) => [id, revision]));
  const unchanged = sql`select count(*) from json_each(${pairs}) as seen
    cross join ${bots} on ${bots.id} = seen.value ->> 0 and ${bots.revision} = seen.value ->> 1`;
  return guard(runtime, sql`(${unchanged}) = ${read.length}`, overtaken);
}

/** Whatever must follow from a bot's change exactly once belongs in this list. */
export function changeWrites(ctx: Context, bot: OwnedBot, change: BotChange): Write[] {
  const { journal, ...next } = change;
  const dueAtMs = nextCloseMs(next, bot.timeframe);
  // The operator's switch holds for orders whichever topic carries them.
  const orders = isTopicOpen(ctx, "orders") ? orderEvents(bot, journal) : [];
  const sendsOrders = bot.sendsOrders && bot.hasWebhook;
  return [
    ctx.db
      .update(bots)
      .set({ ...next, dueAtMs, revision: bot.revision + 1 })
      .where(eq(bots.id, bot.id)),
    ...journalWrites(ctx, bot.id, journal),
    ...recordWrites(ctx, bot, journal),
    ...lossWarnings(ctx, bot, journal),
    ...queueWebhooks(ctx, { userId: bot.userId, topic: "orders" }, sendsOrders ? orders : []),
    ...orders.map((order) => publishEvent(ctx, bot.userId, order)),
  ];
}

export function journalWrites({ db }: Runtime, botId: string, journal: JournalEntry[]): Write[] {
  const rows = journal.map((entry) => ({ ...entry, botId, isFill: fillOf(entry.event) !== null }));
  return rows.length > 0 ? [db.insert(botEvents).values(rows)] : [];
}

function recordWrites({ db }: Runtime, bot: BotRow, journal: JournalEntry[]): Write[] {
  if (bot.origin.kind !== "published") return [];
  const { strategyId, version } = bot.origin;
  const { count, wins, totalReturn } = strategyVersions;
  const isVersion = and(
    eq(strategyVersions.strategyId, strategyId),
    eq(strategyVersions.version, version),
  );
  return tradesIn(journal).flatMap((trade) => {
    const key = [strategyId, version, bot.symbol, bot.timeframe, trade.entryTimeMs].join(" ");
    const counted = db.select().from(strategyTrades).where(eq(strategyTrades.key, key));
    return [
      db
        .update(strategyVersions)
        .set({
          count: sql`${count} + 1`,
          wins: sql`${wins} + ${Number(trade.profit > 0)}`,
          totalReturn: sql`${totalReturn} + ${tradeReturn(trade)}`,
        })
        .where(and(isVersion, notExists(counted))),
      db.insert(strategyTrades).values({ key }).onConflictDoNothing(),
    ];
  });
}

function lossWarnings(runtime: Runtime, bot: OwnedBot, journal: JournalEntry[]): Write[] {
  const label = bot.isSimulated ? "Marché simulé · " : "";
  return journal
    .filter(({ event }) => event.kind === "drawdown" || event.kind === "daily-loss")
    .map(({ event }) => {
      const { title, details } = explainEvent(event, bot);
      return notify(runtime, bot.userId, {
        title: `${label}Bot fictif « ${bot.name} » · ${title}`,
        body: details.join(" "),
        path: `${BOTS_PATH}/${bot.id}`,
      });
    });
}
