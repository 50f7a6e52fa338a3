import { and, eq, exists, isNull, lte } from "drizzle-orm";
import { COMMUNITY_NOTICES } from "~/copy/community";
import { unpackChunks } from "~/domain/candles/chunks";
import { lastCloseTimeMs, type Series } from "~/domain/candles/series";
import { scoreIdea } from "~/domain/community/idea";
import { HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { ideas } from "~db/schema/community";
import { commitUnless, guard, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { selectChunks } from "../markets/chunks.server";
import { notify } from "../notifications/notify.server";
import { Refusal } from "../refusal";

const IDEAS_PER_RUN = 300;
const LATE_CANDLE_PAUSE_MS = 5 * MINUTE_MS;

/** Replays each due idea from its start, so there is no state to lose or to apply twice. */
export const scoreIdeas = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx): Promise<void> {
    const { db, nowMs } = ctx;
    const due = await db
      .select()
      .from(ideas)
      .where(and(isNull(ideas.outcome), lte(ideas.dueAtMs, nowMs)))
      .orderBy(ideas.dueAtMs)
      .limit(IDEAS_PER_RUN);

    for (const symbol of new Set(due.map((idea) => idea.symbol))) {
      const group = due.filter((idea) => idea.symbol === symbol);
      const fromMs = Math.min(...group.map(({ terms }) => terms.openTimeMs));
      const hourly = unpackChunks(
        "1h",
        await selectChunks(db, { symbol, timeframe: "1h" }, { fromMs }),
      );
      const overtaken = new Refusal("conflict", "");
      const writes = group.flatMap((idea) => advance(ctx, idea, hourly, overtaken));
      await commitUnless(ctx, overtaken, writes);
    }
  },
});

function advance(
  ctx: Context,
  idea: typeof ideas.$inferSelect,
  hourly: Series,
  overtaken: Refusal,
): Write[] {
  const { db, nowMs } = ctx;
  const isStillOpen = and(eq(ideas.postId, idea.postId), isNull(ideas.outcome));
  const outcome = scoreIdea(idea.terms, hourly, nowMs);
  if (!outcome) {
    const dueAtMs = Math.max(
      (lastCloseTimeMs(hourly) ?? 0) + HOUR_MS,
      nowMs + LATE_CANDLE_PAUSE_MS,
    );
    return [db.update(ideas).set({ dueAtMs }).where(isStillOpen)];
  }
  return [
    guard(ctx, exists(db.select().from(ideas).where(isStillOpen)), overtaken),
    db.update(ideas).set({ outcome }).where(isStillOpen),
    notify(ctx, idea.userId, COMMUNITY_NOTICES.scored(idea.postId, idea.symbol, outcome)),
  ];
}
