import { type Series, seriesLength } from "../candles/series";
import { closedCandles } from "../candles/slice";
import { decodeText } from "./decode-text";
import { type CandleFile, identifyHistoryFile, type SkippedFile } from "./file-name";
import { HistoryError, type Problem } from "./problem";
import { readCandles } from "./read-candles";
import { type EuroRate, readRates } from "./read-rates";

export type HistoryResult =
  | (CandleFile & { series: Series; droppedOpenCandle: boolean })
  | { kind: "rates"; rates: EuroRate[] }
  | { kind: "refused"; problems: readonly Problem[] }
  | SkippedFile;

/** Reads a whole file or none of it: one bad row casts doubt on how the others were read. */
export function readHistoryFile(
  path: string,
  content: string | Uint8Array,
  nowMs: number,
): HistoryResult {
  const file = identifyHistoryFile(path);
  if (file.kind === "skipped") return file;
  try {
    const text = decodeText(content);
    if (file.kind === "rates") return { kind: "rates", rates: readRates(text, nowMs) };
    const all = readCandles(text, file, nowMs);
    const series = closedCandles(all, nowMs);
    return { ...file, series, droppedOpenCandle: seriesLength(series) < seriesLength(all) };
  } catch (error) {
    if (error instanceof HistoryError) return { kind: "refused", problems: error.problems };
    throw error;
  }
}
