import { describe, expect, it } from "vitest";
import { findGaps } from "~/domain/candles/gaps";
import { rollUp } from "~/domain/candles/roll-up";
import { lastCloseTimeMs, seriesLength, toCandles } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { hasSharedData } from "../../support/shared-data";
import { START_MS, seriesOf, sharedSeries } from "../sample-series";

const fourHourly = (closes) => rollUp(seriesOf(closes, "1h"), "4h");

describe("rolling up", () => {
  it("takes the first open, the extremes, the last close and the total volume", () => {
    expect(toCandles(fourHourly([10, 14, 8, 11]))).toEqual([
      { openTimeMs: START_MS, open: 10, high: 15, low: 7, close: 11, volume: 40 },
    ]);
  });

  it("drops a bucket entered late or left early", () => {
    expect([...fourHourly([null, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]).close]).toEqual([8]);
    expect(seriesLength(fourHourly([]))).toBe(0);
  });

  it("builds a bucket around a halt, but invents none", () => {
    const series = fourHourly([2, null, 4, 5, null, null, null, null, 6, 7, 8, 9]);
    expect([...series.volume]).toEqual([30, 40]);
    expect(findGaps(series)).toHaveLength(1);
  });
});

describe.skipIf(!hasSharedData)("real hourly candles", () => {
  it.each(["BTC", "XRP"])("of %s give the exchange's daily ones, halts included", (asset) => {
    const hourly = sharedSeries(`${asset}-USDT_1h.csv`);
    const rolled = rollUp(hourly, "1d");
    const range = { fromMs: rolled.openTimeMs[0], toMs: lastCloseTimeMs(rolled) };
    expect(findGaps(hourly)).toHaveLength(10);
    expect(seriesLength(rolled)).toBe(1825);
    expect(rolled).toEqual(sliceByTime(sharedSeries(`${asset}-USDT_1d.csv`), range));
  });
});
