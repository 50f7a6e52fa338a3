import { describe, expect, it } from "vitest";
import { chunkStartMs, chunksToUpsert, packSeries, unpackChunks } from "~/domain/candles/chunks";
import { sliceByIndex } from "~/domain/candles/slice";
import { lifelikeHours, seriesOf } from "../sample-series";

const series = lifelikeHours(700);
const chunks = packSeries(series);

describe("chunks", () => {
  it("give the series back, in whatever order they are read", () => {
    expect(unpackChunks("1h", chunks.toReversed())).toEqual(series);
    const gappy = seriesOf([5, null, null, 8]);
    expect(unpackChunks("1d", packSeries(gappy))).toEqual(gappy);
  });

  it("are aligned on time, wherever the series starts", () => {
    expect(chunks[1].bytes).toHaveLength(256 * 6 * 8);
    expect(chunks[0].startMs).toBe(chunkStartMs("1h", series.openTimeMs[0]));
    expect(packSeries(sliceByIndex(series, 3)).slice(1)).toEqual(chunks.slice(1));
  });

  it("are read from an unaligned buffer, and refused when cut", () => {
    const [{ startMs, bytes }] = chunks;
    const shifted = Buffer.concat([Buffer.alloc(1), bytes]).subarray(1);
    const read = (blob) => unpackChunks("1h", [{ startMs, bytes: blob }]);
    expect(read(shifted)).toEqual(read(bytes));
    expect(() => read(bytes.subarray(8))).toThrow("Corrupt");
  });

  it("are rewritten only where a candle is new", () => {
    const stored = packSeries(sliceByIndex(series, 0, 699));
    expect(chunksToUpsert(stored, sliceByIndex(series, 300))).toEqual(chunks.slice(-1));
    expect(chunksToUpsert(chunks, sliceByIndex(series, 300))).toEqual([]);
  });
});
