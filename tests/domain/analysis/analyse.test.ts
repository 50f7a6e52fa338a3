import { describe, expect, it } from "vitest";
import { ANALYSIS_CANDLES, analyse } from "~/domain/analysis/analyse";
import { findSwings } from "~/domain/analysis/swings";
import { lastCandles, sliceByIndex } from "~/domain/candles/slice";
import { DAY_MS } from "~/domain/durations";
import { resolveParameters } from "~/domain/indicators/parameters";
import { INDICATORS } from "~/domain/indicators/registry";
import { frozenSeries, lifelikeHours, ramp, START_MS, seriesOf } from "../sample-series";

const long = lifelikeHours(5000);
const swing = [...ramp(100, 120, 10), ...ramp(120, 100, 10)];
const range = [...swing, ...swing, ...swing, ...swing];
const analyseCloses = (closes, timeframe) => analyse(seriesOf(closes, timeframe));

describe("an analysis", () => {
  it("is small, plain JSON at every length of history", () => {
    expect(analyseCloses([])).toBeNull();
    for (const length of [...ramp(0, 90, 90), 5000]) {
      for (const series of [sliceByIndex(long, 0, length), frozenSeries(length)]) {
        const analysis = analyse(series);
        expect(JSON.parse(JSON.stringify(analysis))).toStrictEqual(analysis);
        expect(JSON.stringify(analysis).length).toBeLessThan(2500);
      }
    }
  });

  it("needs only recent candles, yet agrees with indicators computed from the first", () => {
    const { trend, momentum, volatility } = analyse(lastCandles(long, ANALYSIS_CANDLES));
    const whole = (name, given = {}, output = "value") =>
      INDICATORS[name].compute(long, resolveParameters(name, given).parameters)[output].at(-1);
    const ratios = [
      trend.ema20 / whole("ema"),
      trend.sma200 / whole("sma", { period: 200 }),
      trend.adx14 / whole("adx"),
      momentum.rsi14 / whole("rsi"),
      momentum.macd.histogram / whole("macd", {}, "histogram"),
      volatility.atr14 / whole("atr"),
    ];
    for (const ratio of ratios) expect(ratio).toBeCloseTo(1, 11);
    expect(analyse(long)).toEqual(analyse(lastCandles(long, ANALYSIS_CANDLES)));
  });

  it("measures changes by time, and leaves out those it cannot know", () => {
    const { changes, missingCandles } = analyseCloses([100, 90, 90, null, null, 90, null, 150]);
    expect(changes).toEqual({ "24h": null, "7d": 0.5, "30d": null });
    expect(missingCandles).toBe(3);
    expect(analyseCloses(ramp(99, 124, 25), "1h").changes["24h"]).toBeCloseTo(0.24);
  });

  it("tells a rise from a fall and from a chop", () => {
    const chop = Array.from({ length: 80 }, (_, i) => [100, 103, 100, 97][i % 4]);
    expect(analyseCloses(ramp(100, 200, 60))).toMatchObject({
      trend: { direction: "up", strength: "strong", sma200: null },
      momentum: { zone: "overbought" },
    });
    expect(analyseCloses(ramp(200, 100, 60))).toMatchObject({
      trend: { direction: "down" },
      momentum: { zone: "oversold" },
    });
    expect(analyseCloses(chop).trend).toMatchObject({ direction: "neutral", strength: "weak" });
  });

  it("notices a crash on heavy volume", () => {
    const series = seriesOf([...range, ...ramp(100, 120, 10), 70]);
    series.volume[90] = 50;
    expect(analyse(series)).toMatchObject({
      momentum: { macd: { candlesOnSide: 1 } },
      volatility: { comparison: { level: "high", rank: 1 }, bands: { position: "below" } },
      volume: { level: "high", ratio: 5, fallingShare: 140 / 240 },
    });
  });

  it("does not call a frozen price oversold", () => {
    const expected = { trend: { direction: "neutral" }, momentum: null, volume: null };
    expect(analyse(frozenSeries(300))).toMatchObject(expected);
  });
});

describe("levels", () => {
  it("gather the swings of a range, with their touches", () => {
    const { supports, resistances } = analyseCloses([...range, ...ramp(100, 108, 4)]).levels;
    // The fourth low is one candle short of being confirmed.
    expect(supports).toEqual([
      { low: 99, high: 99, touches: 3, lastTouchMs: START_MS + 59 * DAY_MS },
    ]);
    expect(resistances).toMatchObject([{ low: 121, high: 121, touches: 4 }]);
  });

  it("have no resistance at a new high, where the old one is support", () => {
    const { levels } = analyseCloses([...range, ...ramp(100, 140, 20)]);
    expect(levels).toMatchObject({ resistances: [], highest: 141, current: null });
    expect(levels.supports.map((zone) => zone.high)).toEqual([121, 99]);
  });

  it("forget an old lone swing, unless there is nothing else", () => {
    const lone = [...ramp(100, 110, 10), ...ramp(110, 100, 10)];
    const resistancesAfter = (closes, quiet) =>
      analyseCloses([...closes, ...ramp(100, 100, quiet)]).levels.resistances.map(
        (zone) => zone.low,
      );
    expect(resistancesAfter([...range, ...lone], 100)).toEqual([111, 121]);
    expect(resistancesAfter([...range, ...lone], 200)).toEqual([121]);
    expect(resistancesAfter(lone, 200)).toEqual([111]);
  });

  it("rest on swings that later candles never change", () => {
    const all = findSwings(long, 5);
    for (const length of ramp(300, 360, 60)) {
      const known = all.filter(({ confirmedIndex }) => confirmedIndex < length);
      expect(findSwings(sliceByIndex(long, 0, length), 5)).toEqual(known);
    }
  });
});
