import { and, desc, eq, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { ACCESS } from "~/copy/access";
import { PARAMETERS } from "~/copy/api";
import { bots } from "~db/schema/bots";
import { preferences } from "~db/schema/members";
import { defineService } from "../define.server";
import { seriesQuery } from "../markets/series-query";
import { pageField, readPage } from "../paging";
import { hasFeature, limitOf } from "../policy.server";
import { OWNER, ownedColumns, READ_BOTS } from "./owner.server";

/** Newest first, the finished ones last. */
export const listBots = defineService({
  policy: READ_BOTS,
  input: z.object({ page: pageField }),
  async run(ctx, { page }) {
    const { db, actor, settings, nowMs } = ctx;
    const own = db
      .select(ownedColumns(ctx))
      .from(bots)
      .innerJoin(preferences, OWNER)
      .where(eq(bots.userId, actor.id))
      .orderBy(isNull(bots.dueAtMs), desc(bots.createdAtMs), bots.id);
    return {
      ...(await readPage(own, page)),
      allowed: limitOf(actor, "bots"),
      planNeeded: hasFeature(actor, "bots") ? null : ACCESS.needsPlan("bots"),
      areStopped: settings.bots.areStopped,
      nowMs,
    };
  },
});

type CursorInput = z.ZodObject<Pick<typeof seriesQuery.shape, "limit" | "cursor">>;

export function cursorInput(format: RegExp): CursorInput {
  const cursor = z.string(PARAMETERS.cursor).regex(format, PARAMETERS.cursor).optional();
  return z.object({
    limit: seriesQuery.shape.limit,
    cursor: cursor.describe("The nextCursor of the previous reply."),
  });
}

export const listBotsByCursor = defineService({
  policy: READ_BOTS,
  input: cursorInput(/^c\d{1,15}_[\w-]{1,40}$/),
  async run(ctx, { limit, cursor = "c0_" }) {
    const [afterMs, afterId] = cursor.slice(1).split("_");
    const isNext = sql`(${bots.createdAtMs}, ${bots.id}) > (${Number(afterMs)}, ${afterId})`;
    const found = await ctx.db
      .select(ownedColumns(ctx))
      .from(bots)
      .innerJoin(preferences, OWNER)
      .where(and(eq(bots.userId, ctx.actor.id), isNext))
      .orderBy(bots.createdAtMs, bots.id)
      .limit(limit + 1);
    const last = found.length > limit ? found[limit - 1] : undefined;
    const nextCursor = last ? `c${last.createdAtMs}_${last.id}` : null;
    return { rows: found.slice(0, limit), nextCursor };
  },
});
