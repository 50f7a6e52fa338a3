import {
  describeHistoryProblem,
  describeSkippedFile,
  describeUnreadableFile,
} from "~/copy/history";
import { seriesLength } from "~/domain/candles/series";
import type { Context } from "~/services/context.server";
import { listHistoryFiles, noteHistoryFile } from "~/services/markets/history-files.server";
import { storeCandles } from "~/services/markets/store-candles.server";
import { storeEuroRates } from "~/services/markets/store-rates.server";
import { findFiles } from "./find-files";
import { HistoryReport } from "./history-report";
import { type HistoryEntry, openFile } from "./open-file";

/**
 * Stores one file after the other, so memory holds one at a time and, where two overlap, the one
 * loaded last wins. Returns the warnings about refused files.
 */
export async function loadHistory(
  ctx: Context,
  paths: readonly string[],
  print: (line: string) => void = console.log,
): Promise<string[]> {
  const files = findFiles(paths);
  const known = await listHistoryFiles(ctx, {});
  const report = new HistoryReport();
  print("Loading the history...");

  for (const [index, path] of files.entries()) {
    const { sha256, entries } = openFile(path, ctx.nowMs);
    if (sha256 && known.get(path) === sha256) {
      report.unchanged += 1;
      continue;
    }
    const before = { loaded: report.loaded, refused: report.refused.length };
    for (const entry of entries) {
      const outcome = await loadEntry(ctx, entry, report);
      if (!outcome) continue;
      report.loaded += 1;
      print(`  [${index + 1}/${files.length}] ${entry.name}: ${outcome}`);
    }
    // A refused file is read again at each start, so that its warning lasts until it is mended.
    const isWhole = report.loaded > before.loaded && report.refused.length === before.refused;
    if (sha256 && isWhole) await noteHistoryFile(ctx, { path, sha256 });
  }

  report.assertUsable();
  for (const line of report.summary()) print(line);
  return report.warnings();
}

/** Says what was stored, or tells the report why nothing was. */
async function loadEntry(
  ctx: Context,
  { name, result }: HistoryEntry,
  report: HistoryReport,
): Promise<string | null> {
  switch (result.kind) {
    case "candles": {
      const { market, source, series, droppedOpenCandle } = result;
      await storeCandles(ctx, {
        symbol: market.symbol,
        source: `${source}-file`,
        series: [series],
      });
      const remark = droppedOpenCandle ? ", without the last one, which is still open" : "";
      return `${seriesLength(series)} candles${remark}`;
    }
    case "rates":
      await storeEuroRates(ctx, { source: "ecb", rates: result.rates });
      return `${result.rates.length} euro rates`;
    case "skipped":
      report.skipped.push(describeSkippedFile(name, result));
      return null;
    case "refused":
      report.refused.push(result.problems.map((problem) => describeHistoryProblem(name, problem)));
      return null;
    case "unreadable":
      report.refused.push([describeUnreadableFile(name, result.cause)]);
      return null;
  }
}
