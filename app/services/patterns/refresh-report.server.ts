import { eq, gt } from "drizzle-orm";
import type { Timeframe } from "~/domain/candles/timeframe";
import { buildReport } from "~/domain/patterns/evidence/report";
import { combineSummaries, type Summary } from "~/domain/patterns/evidence/summary";
import type { Database } from "~db/client";
import { patternEvidence, patternSummaries } from "~db/schema/patterns";

/** About 2 MB. */
const SUMMARIES_PER_READ = 32;

/** Writes nothing if a summary changed meanwhile: the job that changed it comes here next. */
export async function refreshReport(db: Database): Promise<void> {
  const { revision, reportRevision } = patternEvidence;
  const [state] = await db.select({ revision, reportRevision }).from(patternEvidence);
  if (!state || state.revision === state.reportRevision) return;

  const report = buildReport(await combineStored(db));
  await db
    .update(patternEvidence)
    .set({ report, reportRevision: state.revision })
    .where(eq(revision, state.revision));
}

async function combineStored(db: Database): Promise<Partial<Record<Timeframe, Summary>>> {
  const totals: Partial<Record<Timeframe, Summary>> = {};
  for (let lastId: number | undefined = 0; lastId !== undefined; ) {
    const rows: (typeof patternSummaries.$inferSelect)[] = await db
      .select()
      .from(patternSummaries)
      .where(gt(patternSummaries.id, lastId))
      .orderBy(patternSummaries.id)
      .limit(SUMMARIES_PER_READ);
    for (const { timeframe, fromMs, toMs, sums } of rows) {
      if (fromMs === null || toMs === null || sums === null) continue;
      const summary = { markets: 1, fromMs, toMs, sums: new Float32Array(sums.slice().buffer) };
      const total = totals[timeframe];
      totals[timeframe] = total ? combineSummaries(total, summary) : summary;
    }
    lastId = rows[SUMMARIES_PER_READ - 1]?.id;
  }
  return totals;
}
