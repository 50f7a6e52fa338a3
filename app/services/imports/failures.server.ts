import { sql } from "drizzle-orm";
import { candleOpenMs } from "~/domain/candles/timeframe";
import type { ReadResult } from "~/domain/imports/reading";
import { importFailures } from "~db/schema/imports";
import type { Runtime } from "../context.server";

/** Counts what went wrong with a file, once for each cause. A question on its dates is no failure. */
export async function recordFailures({ db, nowMs }: Runtime, result: ReadResult): Promise<void> {
  const reasons = reasonsOf(result);
  if (reasons.length === 0) return;
  const format = result.outcome === "read" ? result.format : ("unknown" as const);
  const dayMs = candleOpenMs("1d", nowMs);
  await db
    .insert(importFailures)
    .values(reasons.map((reason) => ({ dayMs, format, reason, files: 1 })))
    .onConflictDoUpdate({
      target: [importFailures.dayMs, importFailures.format, importFailures.reason],
      set: { files: sql`${importFailures.files} + 1` },
    });
}

function reasonsOf(result: ReadResult): string[] {
  if (result.outcome === "refused") return [result.reason];
  if (result.outcome === "question") return result.ask === "mapping" ? ["unknown-layout"] : [];
  return [...new Set(result.rejected.map(({ reason }) => reason))];
}
