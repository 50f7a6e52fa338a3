import { and, eq, isNull, lt, sql } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY } from "~/copy/community";
import { FIELDS } from "~/copy/errors";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { findWrongLevel, IDEA_DAYS } from "~/domain/community/idea";
import { MAX_OPEN_IDEAS } from "~/domain/community/rules";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { SIDES } from "~/domain/engine/state";
import { isStale, priceKindOf } from "~/domain/markets/sources";
import type { Terms } from "~/domain/signals/follow";
import { communityProfiles, ideas, posts } from "~db/schema/community";
import { markets } from "~db/schema/markets";
import { guard } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { postId, postNumberedOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { bodyField } from "./fields";
import { mayPublish, TAKE_PART } from "./visibility.server";

type Scorable = { symbol: string; price: number; isSimulated: boolean };

const priceField = z
  .number(COMMUNITY.notAPrice)
  .positive(COMMUNITY.notAPrice)
  .max(1e12, COMMUNITY.notAPrice);

export const prepareIdea = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor, nowMs }) {
    const [rows, [profile]] = await db.batch([
      db.select().from(markets).orderBy(markets.symbol),
      db.select().from(communityProfiles).where(eq(communityProfiles.userId, actor.id)),
    ]);
    return { markets: keepScorable(rows, nowMs), hasJoined: profile?.isListed ?? false };
  },
});

export const postIdea = defineService({
  policy: TAKE_PART,
  input: z.object({
    symbol: z.string(COMMUNITY.unknownMarket),
    side: z.enum(SIDES, FIELDS.unknownChoice),
    stop: priceField,
    target: priceField,
    days: z
      .number(FIELDS.unknownChoice)
      .refine((days) => IDEA_DAYS.some((one) => one === days), FIELDS.unknownChoice),
    body: bodyField,
  }),
  async run(ctx, { symbol, days, body, ...levels }): Promise<void> {
    const { db, actor, nowMs } = ctx;
    const [market] = keepScorable(
      await db.select().from(markets).where(eq(markets.symbol, symbol)),
      nowMs,
    );
    if (!market) throw Refusal.ofField("symbol", COMMUNITY.staleMarket);
    const openTimeMs = candleOpenMs("1h", nowMs);
    const expiresAtMs = openTimeMs + HOUR_MS + days * DAY_MS;
    const terms: Terms = {
      ...levels,
      entry: market.price,
      timeframe: "1h",
      openTimeMs,
      expiresAtMs,
    };
    const wrong = findWrongLevel(terms);
    if (wrong) throw Refusal.ofField(wrong, COMMUNITY.wrongLevel(wrong, terms));

    const openCount = db.$count(ideas, and(eq(ideas.userId, actor.id), isNull(ideas.outcome)));
    await postNumberedOnce(ctx, postId(ctx, symbol, days, body, levels), [
      ...mayPublish(ctx, body),
      guard(ctx, lt(openCount, MAX_OPEN_IDEAS), new Refusal("conflict", COMMUNITY.tooManyIdeas)),
      db.insert(posts).values({ userId: actor.id, body, createdAtMs: nowMs }),
      db.insert(ideas).values({
        postId: sql`last_insert_rowid()`,
        userId: actor.id,
        symbol,
        isSimulated: market.isSimulated,
        terms,
        dueAtMs: openTimeMs + 2 * HOUR_MS,
      }),
    ]);
  },
});

/** The markets whose hourly candles are arriving. */
function keepScorable(rows: (typeof markets.$inferSelect)[], nowMs: number): Scorable[] {
  return rows
    .filter(({ summary }) => summary.timeframe === "1h" && !isStale("1h", summary.asOfMs, nowMs))
    .map(({ symbol, summary }) => ({
      symbol,
      price: summary.price,
      isSimulated: priceKindOf(summary.source) === "simulated",
    }));
}
