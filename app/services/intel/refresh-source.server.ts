import { and, eq, lte, sql } from "drizzle-orm";
import * as z from "zod";
import { MINUTE_MS } from "~/domain/durations";
import { pauseMs, type SourceFailure } from "~/domain/intel/sources";
import { BadRedirect } from "~/platform/feeds/rss.server";
import { OutboundError } from "~/platform/outbound.server";
import { fearGreed, intelSources, largeTrades, socialMentions } from "~db/schema/intel";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { readLive } from "./read-live.server";
import { readSimulated } from "./read-simulated.server";
import type { Reading } from "./readings";
import type { SourceRow } from "./sources.server";
import { storeNews } from "./store-news.server";

/** A source whose job was killed is due again after this long. */
const LEASE_MS = 2 * MINUTE_MS;

/** Reads one source, if it is due. A source's failure is its state, not the job's failure. */
export const refreshSource = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string() }),
  async run(ctx, { id }) {
    const { db, nowMs } = ctx;
    const isSource = eq(intelSources.id, id);
    const [source] = await db
      .update(intelSources)
      .set({ dueAtMs: nowMs + LEASE_MS })
      .where(and(isSource, intelSources.isEnabled, lte(intelSources.dueAtMs, nowMs)))
      .returning();
    if (!source) return;

    let found = 0;
    let outcome = succeeded(source, nowMs);
    try {
      const read = source.isSimulated ? readSimulated : readLive;
      for await (const reading of read(ctx, source)) {
        found += await store(ctx, reading);
        // Saved last, or a job killed here would be told next time that nothing is new.
        if (reading.topic === "news") outcome = { ...outcome, ...reading.validators };
      }
    } catch (error) {
      if (!(error instanceof OutboundError)) throw error;
      outcome = failed(source, error, nowMs);
    }
    const scanFound = sql`coalesce(${intelSources.scanFound}, ${found})`;
    await db
      .update(intelSources)
      .set({ ...outcome, scanFound })
      .where(isSource);
  },
});

function succeeded({ topic }: SourceRow, nowMs: number): Partial<SourceRow> {
  // From the start of the minute: cron would otherwise come a moment too early, and wait another.
  const dueAtMs = nowMs - (nowMs % MINUTE_MS) + pauseMs(topic, 0);
  return { dueAtMs, succeededAtMs: nowMs, failure: null, failureCount: 0 };
}

function failed(source: SourceRow, error: OutboundError, nowMs: number): Partial<SourceRow> {
  const { status, retryAfterMs = 0 } = error.details;
  const problem = error instanceof BadRedirect ? "bad-redirect" : error.problem;
  const failure: SourceFailure = { problem, status };
  const failureCount = source.failureCount + 1;
  const dueAtMs = nowMs + Math.max(pauseMs(source.topic, failureCount), retryAfterMs);
  return { dueAtMs, failure, failureCount };
}

/** Returns how many items were new. */
async function store(runtime: Runtime, reading: Reading): Promise<number> {
  const { db, nowMs } = runtime;
  switch (reading.topic) {
    case "news":
      return (await storeNews(runtime, reading.drafts)).length;
    case "social": {
      const row = { ...reading.mentions, readAtMs: nowMs };
      const insert = db.insert(socialMentions).values(row);
      await insert.onConflictDoUpdate({ target: socialMentions.asset, set: row });
      return 1;
    }
    case "trades":
      if (reading.trades.length === 0) return 0;
      return (await db.insert(largeTrades).values(reading.trades).onConflictDoNothing())
        .rowsAffected;
    case "fear-greed":
      return (await db.insert(fearGreed).values(reading.days).onConflictDoNothing()).rowsAffected;
  }
}
