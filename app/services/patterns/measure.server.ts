import { and, eq, inArray, lte, sql } from "drizzle-orm";
import { unpackChunks } from "~/domain/candles/chunks";
import { MINUTE_MS } from "~/domain/durations";
import { summariseMarket } from "~/domain/patterns/evidence/summary";
import { patternEvidence, patternSummaries } from "~db/schema/patterns";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { selectChunks } from "../markets/chunks.server";
import { refreshReport } from "./refresh-report.server";

/** A series whose job was cut short is due again after this. */
const LEASE_MS = 2 * MINUTE_MS;

/**
 * Summarises one due series and enqueues itself, so that mail never waits behind every market.
 * With none left, it brings the report up to date. Returns whether it found one.
 */
export const measurePatterns = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx): Promise<boolean> {
    const { db, nowMs } = ctx;
    const { id, symbol, timeframe, dueAtMs } = patternSummaries;
    const next = db
      .select({ id })
      .from(patternSummaries)
      .where(lte(dueAtMs, nowMs))
      .orderBy(dueAtMs);
    const [taken] = await db
      .update(patternSummaries)
      .set({ dueAtMs: nowMs + LEASE_MS })
      .where(inArray(id, next.limit(1)))
      .returning({ id, symbol, timeframe });
    if (!taken) {
      await refreshReport(db);
      return false;
    }

    const summary = summariseMarket(
      unpackChunks(taken.timeframe, await selectChunks(db, taken, {})),
    );
    const sums = summary && new Uint8Array(summary.sums.buffer);
    await commit(ctx, [
      db
        .update(patternSummaries)
        .set({ dueAtMs: null, fromMs: summary?.fromMs, toMs: summary?.toMs, sums })
        // If more history came meanwhile, the series is due again and this summary is out of date.
        .where(and(eq(id, taken.id), eq(dueAtMs, nowMs + LEASE_MS))),
      {
        statement: db
          .insert(patternEvidence)
          .values({ id: 1, revision: 1 })
          .onConflictDoUpdate({
            target: patternEvidence.id,
            set: { revision: sql`${patternEvidence.revision} + 1` },
          }),
        job: { kind: "measure-patterns" },
      },
    ]);
    return true;
  },
});
