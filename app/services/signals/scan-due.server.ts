import { lte, sql } from "drizzle-orm";
import { HOUR_MS } from "~/domain/durations";
import type { ChainEvent } from "~/domain/signals/chain/extend";
import { isPrompt } from "~/domain/signals/deadlines";
import { signalScans } from "~db/schema/signals";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { inGroups, readDueScans } from "./due-scans.server";
import { refreshReplayedRecords } from "./refresh-replay.server";
import { saveScans, scanGroup } from "./scan-group.server";
import type { SeriesScan } from "./scan-series.server";

/** Keeps one job well within a Worker's processor time. The next one carries on. */
const MAX_GROUPS = 40;

/** After an outage of ours, the feed gets this long to bring the candles that were missed. */
const LAST_CHANCE_MS = HOUR_MS;

/** Scans every series that has new candles, and says if work remains. */
export const scanDueSeries = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx): Promise<{ isDone: boolean }> {
    const startMs = Date.now();
    // A seal bears the time at which it is written, however long the job has run.
    const clock = (): number => ctx.nowMs + Date.now() - startMs;

    await flagOverdue(ctx);
    let due = await readDueScans(ctx.db);
    for (let done = 0; due.length > 0 && done < MAX_GROUPS; ) {
      for (const group of inGroups(due).slice(0, MAX_GROUPS - done)) {
        const scans = await scanGroup(ctx, group);
        await saveScans(ctx, scans, (scan, chainAtMs) =>
          liveEvents(scan, Math.max(clock(), chainAtMs)),
        );
        done += 1;
      }
      due = await readDueScans(ctx.db);
    }
    await refreshReplayedRecords(ctx);
    return { isDone: due.length === 0 };
  },
});

/** Only the time decides whether a signal is sealed: never what the price did next. */
function liveEvents({ issued, closed, isWatched, state }: SeriesScan, nowMs: number): ChainEvent[] {
  // The worker that stored the candles may have a clock slightly ahead of ours.
  const atMs = Math.max(nowMs, state.untilMs);
  const fresh = isWatched ? issued.filter((signal) => isPrompt(signal, atMs)) : [];
  return [...closed, ...fresh.map((signal) => ({ signal }))].map((event) => ({ ...event, atMs }));
}

async function flagOverdue({ db, nowMs }: Runtime): Promise<void> {
  const { revision, timesOverdue, changedFromMs, overdueAtMs } = signalScans;
  await db
    .update(signalScans)
    .set({
      revision: sql`${revision} + 1`,
      timesOverdue: sql`${timesOverdue} + 1`,
      overdueAtMs: nowMs + LAST_CHANCE_MS,
      changedFromMs: sql`coalesce(${changedFromMs}, case when ${timesOverdue} > 0 then ${nowMs} end)`,
    })
    .where(lte(overdueAtMs, nowMs));
}
