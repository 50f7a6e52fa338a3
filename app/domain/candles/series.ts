import { TIMEFRAME_MS, type Timeframe } from "./timeframe";

export const COLUMNS = ["openTimeMs", "open", "high", "low", "close", "volume"] as const;
export type Column = (typeof COLUMNS)[number];

/** Volume is in the base asset. */
export type Candle = Record<Column, number>;

/**
 * Closed candles, oldest first, each on the timeframe's grid and present once; gaps are allowed.
 * Slices share their memory with the original, so a series is never written to once built.
 */
export type Series = Readonly<Record<Column, Float64Array> & { timeframe: Timeframe }>;

export function buildSeries(timeframe: Timeframe, column: (name: Column) => Float64Array): Series {
  return {
    timeframe,
    openTimeMs: column("openTimeMs"),
    open: column("open"),
    high: column("high"),
    low: column("low"),
    close: column("close"),
    volume: column("volume"),
  };
}

export function allocateSeries(timeframe: Timeframe, length: number): Series {
  return buildSeries(timeframe, () => new Float64Array(length));
}

export function seriesLength(series: Series): number {
  return series.openTimeMs.length;
}

/** The candles must already be in order, without duplicates. */
export function fromCandles(timeframe: Timeframe, candles: readonly Candle[]): Series {
  return buildSeries(timeframe, (name) => new Float64Array(candles.map((candle) => candle[name])));
}

export function candleAt(series: Series, index: number): Candle {
  const openTimeMs = series.openTimeMs[index];
  if (openTimeMs === undefined) throw new RangeError(`No candle at index ${index}`);
  return {
    openTimeMs,
    open: series.open[index] as number,
    high: series.high[index] as number,
    low: series.low[index] as number,
    close: series.close[index] as number,
    volume: series.volume[index] as number,
  };
}

export function toCandles(series: Series): Candle[] {
  return Array.from(series.openTimeMs, (_, index) => candleAt(series, index));
}

/** When the last candle closed, which is the age of the data; null for an empty series. */
export function lastCloseTimeMs(series: Series): number | null {
  const openTimeMs = series.openTimeMs.at(-1);
  return openTimeMs === undefined ? null : openTimeMs + TIMEFRAME_MS[series.timeframe];
}

/** A series as it travels to the browser, which cannot be sent typed arrays. */
export type PlainColumns = Record<Column, number[]>;

export function toPlainColumns(series: Series): PlainColumns {
  return Object.fromEntries(
    COLUMNS.map((name) => [name, Array.from(series[name])]),
  ) as PlainColumns;
}

export function fromPlainColumns(timeframe: Timeframe, columns: PlainColumns): Series {
  return buildSeries(timeframe, (name) => new Float64Array(columns[name]));
}
