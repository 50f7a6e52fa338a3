import { concatSeries, mergeSeries } from "./merge";
import { buildSeries, COLUMNS, type Series, seriesLength } from "./series";
import { indexAtOrAfter, sliceByIndex } from "./slice";
import { TIMEFRAME_MS, type Timeframe } from "./timeframe";

export const CANDLES_PER_CHUNK = 256;
export const CANDLE_BYTES = COLUMNS.length * Float64Array.BYTES_PER_ELEMENT;

/**
 * The candles of one fixed span of 256 periods, as six Float64 columns end to end (little-endian,
 * like every platform we run on). Missing candles take no room.
 */
export type Chunk = { startMs: number; bytes: Uint8Array };

/**
 * The key of the chunk that holds this instant. A range is read with
 * `startMs >= chunkStartMs(timeframe, fromMs) AND startMs < toMs`.
 */
export function chunkStartMs(timeframe: Timeframe, timeMs: number): number {
  return Math.floor(timeMs / chunkSpanMs(timeframe)) * chunkSpanMs(timeframe);
}

export function chunkSpanMs(timeframe: Timeframe): number {
  return CANDLES_PER_CHUNK * TIMEFRAME_MS[timeframe];
}

export function packSeries(series: Series): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = 0; start < seriesLength(series); ) {
    const startMs = chunkStartMs(series.timeframe, series.openTimeMs[start] as number);
    const end = indexAtOrAfter(series, startMs + chunkSpanMs(series.timeframe));
    chunks.push({ startMs, bytes: encode(sliceByIndex(series, start, end)) });
    start = end;
  }
  return chunks;
}

/** Takes the chunks in any order. */
export function unpackChunks(timeframe: Timeframe, chunks: readonly Chunk[]): Series {
  const ordered = chunks.toSorted((a, b) => a.startMs - b.startMs);
  return concatSeries(
    timeframe,
    ordered.map((chunk) => decode(timeframe, chunk.bytes)),
  );
}

/**
 * The chunks to write so that storage holds `incoming` too, given the stored chunks that it
 * overlaps. Unchanged chunks are left out, so doing it twice writes nothing.
 */
export function chunksToUpsert(stored: readonly Chunk[], incoming: Series): Chunk[] {
  const before = new Map(stored.map((chunk) => [chunk.startMs, chunk.bytes]));
  const merged = mergeSeries(unpackChunks(incoming.timeframe, stored), incoming);
  return packSeries(merged).filter(({ startMs, bytes }) => {
    const old = before.get(startMs);
    return old?.length !== bytes.length || bytes.some((byte, index) => byte !== old[index]);
  });
}

function encode(series: Series): Uint8Array {
  const count = seriesLength(series);
  const values = new Float64Array(count * COLUMNS.length);
  for (const [position, name] of COLUMNS.entries()) values.set(series[name], position * count);
  return new Uint8Array(values.buffer);
}

function decode(timeframe: Timeframe, bytes: Uint8Array): Series {
  const count = bytes.length / CANDLE_BYTES;
  if (!Number.isInteger(count)) throw new RangeError(`Corrupt chunk of ${bytes.length} bytes`);
  // Copied because a driver's buffer need not be aligned on 8 bytes.
  const values = new Float64Array(new Uint8Array(bytes).buffer);
  return buildSeries(timeframe, (name) => {
    const start = COLUMNS.indexOf(name) * count;
    return values.subarray(start, start + count);
  });
}
