import { and, eq, sql } from "drizzle-orm";
import { CANDLE_BYTES } from "~/domain/candles/chunks";
import type { Coverage } from "~/domain/database/measurements";
import type { Database } from "~db/client";
import { candleChunks, marketSeries } from "~db/schema/markets";
import { audit } from "../audit/record.server";
import { commit, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { saveMeasurement } from "../operations/measurements.server";
import { ADMIN_ONLY } from "../policy.server";
import { measureTables } from "./table-sizes.server";

export async function measureDatabase(runtime: Runtime): Promise<Write[]> {
  const sizes = await measureTables(runtime.db);
  const series = await measureCoverage(runtime.db);
  return [saveMeasurement(runtime, "database", { ...sizes, series })];
}

export const measureDatabaseNow = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  run: async (ctx) =>
    commit(ctx, [...(await measureDatabase(ctx)), audit(ctx, "database.measured")]),
});

/** A chunk's length tells how many candles it holds, and SQLite has it without loading the blob. */
function measureCoverage(db: Database): Promise<Coverage[]> {
  const { symbol, timeframe, firstOpenMs, analysis } = marketSeries;
  const storedBytes = db
    .select({ total: sql`total(length(${candleChunks.bytes}))` })
    .from(candleChunks)
    .where(and(eq(candleChunks.symbol, symbol), eq(candleChunks.timeframe, timeframe)));
  return db
    .select({
      symbol,
      timeframe,
      fromMs: firstOpenMs,
      toMs: sql<number>`${analysis} ->> 'asOfMs'`,
      candles: sql<number>`${storedBytes} / ${CANDLE_BYTES}`,
    })
    .from(marketSeries)
    .orderBy(symbol, timeframe);
}
