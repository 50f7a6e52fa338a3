import { and, gt } from "drizzle-orm";
import { botEvents } from "~db/schema/bots";
import { defineService, type Service } from "../define.server";
import { cursorInput } from "./list.server";
import { type OwnedBot, oneBot, READ_BOTS } from "./owner.server";
import { isEventOf, requireBot, selectBot } from "./read.server";

type EventRow = typeof botEvents.$inferSelect;
export type EventSeries = { bot: OwnedBot; rows: EventRow[]; nextCursor: string | null };

const eventsInput = oneBot.extend(cursorInput(/^c\d{1,15}$/).shape);

/** Oldest first. A cursor holds the last id given, so that new lines cannot shift it. */
function defineEventSeries(onlyFills: boolean): Service<typeof eventsInput, EventSeries> {
  return defineService({
    policy: READ_BOTS,
    input: eventsInput,
    async run(ctx, { botId, limit, cursor = "c0" }) {
      const isNext = gt(botEvents.id, Number(cursor.slice(1)));
      const [own, events] = await ctx.db.batch([
        selectBot(ctx, botId),
        ctx.db
          .select()
          .from(botEvents)
          .where(and(isEventOf(ctx, botId, onlyFills), isNext))
          .orderBy(botEvents.id)
          .limit(limit + 1),
      ]);
      const rows = events.slice(0, limit);
      const nextCursor = events.length > limit ? `c${rows.at(-1)?.id}` : null;
      return { bot: requireBot(own), rows, nextCursor };
    },
  });
}

export const readBotJournal = defineEventSeries(false);
export const readBotOrders = defineEventSeries(true);
