import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allocateSeries } from "~/domain/candles/series";
import { lastCandles, sliceByIndex } from "~/domain/candles/slice";
import { detectPatterns, PATTERN_CANDLES } from "~/domain/patterns/detect";
import { frozenSeries } from "../sample-series";
import { randomWalks } from "./random-walks";

fc.configureGlobal({ seed: 1 });

const DAYS = 700;
const RUNS = { numRuns: 40 };

function history(seed) {
  const [series] = randomWalks({ seed, days: DAYS });
  return { series, all: [...detectPatterns(series)] };
}

/** Chart patterns are rare: cutting at each of them tests more than cutting at random alone. */
function cutsOf({ series, all }, cut) {
  const drawn = all.filter((found) => found.drawing);
  return [cut, ...drawn.map((found) => series.openTimeMs.indexOf(found.timeMs))];
}

describe("patterns", () => {
  it("never change when later candles are added", () => {
    const property = fc.property(fc.integer(), fc.nat(DAYS - 1), (seed, cut) => {
      const { series, all } = history(seed);
      for (const last of cutsOf({ series, all }, cut).slice(0, 4)) {
        expect([...detectPatterns(sliceByIndex(series, 0, last + 1))]).toEqual(
          all.filter((found) => found.timeMs <= series.openTimeMs[last]),
        );
      }
    });
    fc.assert(property, RUNS);
  });

  it("of a new candle are the same from the last PATTERN_CANDLES as from the whole history", () => {
    let drawn = 0;
    const property = fc.property(fc.integer(), fc.nat(DAYS - 1), (seed, cut) => {
      const { series, all } = history(seed);
      for (const last of cutsOf({ series, all }, cut)) {
        const timeMs = series.openTimeMs[last];
        const window = lastCandles(sliceByIndex(series, 0, last + 1), PATTERN_CANDLES);
        const newest = [...detectPatterns(window, timeMs)];
        expect(newest).toEqual(all.filter((found) => found.timeMs === timeMs));
        drawn += newest.filter((found) => found.drawing).length;
      }
    });
    fc.assert(property, RUNS);
    expect(drawn).toBeGreaterThan(100);
  });

  it("come by time and then by name, each once", () => {
    const keys = history(3).all.map(({ timeMs, pattern }) => `${timeMs} ${pattern}`);
    expect(keys).toEqual([...new Set(keys)].sort());
  });

  it("are absent without candles, and no shape is seen in a frozen price", () => {
    expect([...detectPatterns(allocateSeries("1d", 0))]).toEqual([]);
    expect([...detectPatterns(frozenSeries(300))].filter((found) => found.drawing)).toEqual([]);
  });
});
