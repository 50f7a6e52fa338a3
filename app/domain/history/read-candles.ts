import { buildSeries, type Series, seriesLength } from "../candles/series";
import { TIMEFRAME_MS, TIMEFRAMES, type Timeframe } from "../candles/timeframe";
import type { CandleFile } from "./file-name";
import { CANDLE_LAYOUTS, type CandleField } from "./layouts";
import { HistoryError } from "./problem";
import { type RowCheck, readRecords } from "./records";

/** With fewer rows, a thin market could fall on a coarser grid by chance. */
const ROWS_TO_TELL_TIMEFRAME = 8;

export function readCandles(text: string, file: CandleFile, nowMs: number): Series {
  const { source, timeframe } = file;
  const records = readRecords(text, CANDLE_LAYOUTS[source], candleCheck(timeframe, nowMs));
  const series = buildSeries(timeframe, (column) => {
    const field = column === "openTimeMs" ? "time" : column;
    return new Float64Array(records.map((record) => record[field]));
  });
  const found = coarsestGrid(series);
  if (found !== timeframe && seriesLength(series) >= ROWS_TO_TELL_TIMEFRAME) {
    throw new HistoryError({ reason: "wrong-timeframe", named: timeframe, found, line: null });
  }
  return series;
}

function candleCheck(timeframe: Timeframe, nowMs: number): RowCheck<CandleField> {
  return (candle, written) => {
    if (candle.time % TIMEFRAME_MS[timeframe] !== 0) {
      return { reason: "off-grid", value: written("time"), timeframe };
    }
    if (candle.time > nowMs) return { reason: "in-future" };
    if (candle.high < candle.low) return { reason: "high-below-low" };
    for (const field of ["open", "close"] as const) {
      if (candle[field] > candle.high || candle[field] < candle.low) {
        return { reason: "outside-range", field, value: written(field) };
      }
    }
    return null;
  };
}

function coarsestGrid({ openTimeMs, timeframe }: Series): Timeframe {
  const fits = (name: Timeframe): boolean => openTimeMs.every((t) => t % TIMEFRAME_MS[name] === 0);
  return TIMEFRAMES.findLast(fits) ?? timeframe;
}
