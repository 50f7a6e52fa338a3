import { and, eq, exists, inArray, type SQL, sql } from "drizzle-orm";
import { lateFeedNotice } from "~/copy/alerts/messages";
import { feedState } from "~/domain/alerts/feed-state";
import type { AlertTopic } from "~/domain/alerts/rule";
import { MINUTE_MS } from "~/domain/durations";
import { alerts } from "~db/schema/alerts";
import { commitUnless, guard } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { notify } from "../notifications/notify.server";
import { Refusal } from "../refusal";
import { listOf } from "../sql.server";
import { lastCloseOfTarget, selectFeeds, toFeeds } from "./feeds.server";
import { ownerHasPlan } from "./firing/candidates.server";

/** This job alone reads every active alert, so it skips most of the minutes it is called on. */
const EVERY_MINUTES = 10;

type Packed = [
  id: string,
  userId: string,
  AlertTopic,
  target: string,
  isLate: 0 | 1,
  number | null,
];

/** In one value, half the size of as many rows: a reply may not pass 10 MB. */
const PACKED_ALERTS: SQL<Packed[]> = sql`json_group_array(json_array(
  id, user_id, topic, target, is_feed_late, ${lastCloseOfTarget}
))`.mapWith(JSON.parse);

/** One notification a member when feeds fall behind, and no other until they have caught up. */
export const warnOfLateFeeds = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    if (Math.floor(nowMs / MINUTE_MS) % EVERY_MINUTES !== 0) return;
    const [[found], ...feedRows] = await db.batch([
      db
        .select({ active: PACKED_ALERTS })
        .from(alerts)
        .where(and(eq(alerts.status, "active"), ownerHasPlan(ctx))),
      ...selectFeeds(ctx),
    ]);
    const feeds = toFeeds(ctx, feedRows);

    const recovered: string[] = [];
    const lateByOwner = new Map<string, string[]>();
    for (const [id, userId, topic, target, wasLate, lastCloseMs] of found?.active ?? []) {
      const isLate = feedState({ topic, target, lastCloseMs }, feeds, nowMs) === "stale";
      if (isLate === Boolean(wasLate)) continue;
      if (!isLate) recovered.push(id);
      else lateByOwner.set(userId, [...(lateByOwner.get(userId) ?? []), id]);
    }
    if (recovered.length > 0) {
      const isRecovered = inArray(alerts.id, listOf(recovered));
      await db.update(alerts).set({ isFeedLate: false }).where(isRecovered);
    }
    for (const [ownerId, alertIds] of lateByOwner) await warn(ctx, ownerId, alertIds);
  },
});

async function warn(runtime: Runtime, userId: string, alertIds: string[]): Promise<void> {
  const { db } = runtime;
  const isUntold = and(inArray(alerts.id, alertIds), eq(alerts.isFeedLate, false));
  const told = new Refusal("conflict", "already told");
  await commitUnless(runtime, told, [
    guard(runtime, exists(db.select().from(alerts).where(isUntold)), told),
    db.update(alerts).set({ isFeedLate: true }).where(isUntold),
    notify(runtime, userId, lateFeedNotice(alertIds.length)),
  ]);
}
