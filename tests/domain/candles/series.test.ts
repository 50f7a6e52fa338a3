import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findGaps } from "~/domain/candles/gaps";
import { mergeSeries } from "~/domain/candles/merge";
import { fromCandles, lastCloseTimeMs, toCandles } from "~/domain/candles/series";
import { closedCandles, lastCandles, sliceByTime } from "~/domain/candles/slice";
import { isTimeframe } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import { START_MS, seriesOf } from "../sample-series";

fc.configureGlobal({ seed: 1 });

const day = (index) => START_MS + index * DAY_MS;
const series = seriesOf([10, 11, null, null, 14, 15]);

describe("a series", () => {
  it("is sliced from inclusive to exclusive", () => {
    expect([...sliceByTime(series, { fromMs: day(1), toMs: day(5) }).close]).toEqual([11, 14]);
    expect([...sliceByTime(series, { fromMs: day(2) }).close]).toEqual([14, 15]);
    expect([...sliceByTime(series, { fromMs: day(5), toMs: day(1) }).close]).toEqual([]);
    expect([...lastCandles(series, 9).close]).toEqual([10, 11, 14, 15]);
  });

  it("keeps a candle only once it has closed", () => {
    expect(lastCloseTimeMs(closedCandles(series, day(6) - 1))).toBe(day(5));
    expect(lastCloseTimeMs(closedCandles(series, day(6)))).toBe(day(6));
    expect(lastCloseTimeMs(closedCandles(series, day(0)))).toBeNull();
  });

  it("shows its gaps", () => {
    expect(findGaps(series)).toEqual([{ fromMs: day(2), toMs: day(4), missingCandles: 2 }]);
  });

  it("has one of three timeframes", () => {
    expect(["1h", "4h", "1d", "1m", "toString"].filter(isTimeframe)).toEqual(["1h", "4h", "1d"]);
  });
});

describe("merging", () => {
  const closes = fc.array(fc.option(fc.integer({ min: 2, max: 99 }), { freq: 2 }), {
    maxLength: 30,
  });

  it("keeps every time once, and prefers the second series", () => {
    fc.assert(
      fc.property(closes, closes, (a, b) => {
        const [base, preferred] = [seriesOf(a), seriesOf(b)];
        const all = [...toCandles(base), ...toCandles(preferred)];
        const unique = [...new Map(all.map((candle) => [candle.openTimeMs, candle])).values()];
        unique.sort((x, y) => x.openTimeMs - y.openTimeMs);
        expect(mergeSeries(base, preferred)).toEqual(fromCandles("1d", unique));
      }),
    );
  });

  it("refuses another timeframe", () => {
    expect(() => mergeSeries(series, seriesOf([5], "1h"))).toThrow("1h candles into 1d");
  });
});
