import { describe, expect, it } from "vitest";
import { fromCandles, toCandles } from "~/domain/candles/series";
import { detectPatterns } from "~/domain/patterns/detect";
import { TRIALS } from "~/domain/patterns/evidence/method";
import { holm, studentQuantile, studentTail } from "~/domain/patterns/evidence/statistics";
import { combineSummaries, summariseMarket } from "~/domain/patterns/evidence/summary";
import { weighEvidence } from "~/domain/patterns/evidence/weigh";
import { randomWalks } from "./random-walks";

const weigh = (markets) =>
  weighEvidence({ "1d": markets.map(summariseMarket).reduce(combineSummaries) });
const edges = (evidence) => evidence.filter(({ verdict }) => verdict === "edge");
const about = (evidence, pattern, direction) =>
  evidence.find((row) => row.pattern === pattern && row.direction === direction);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe("evidence", () => {
  it.each([
    ["bullish", 1],
    ["bearish", -1],
  ])("of a %s pattern is its trades after fees, against every candle's", (direction, side) => {
    const [whole] = randomWalks({ seed: 5, days: 1500 });
    const candles = toCandles(whole).filter((_, day) => day !== 700);
    const series = fromCandles("1d", candles);
    const tradeAfter = (index) => {
      if (index + 10 >= candles.length || (index >= 690 && index < 700)) return [];
      const [entry, exit] = [candles[index + 1].open, candles[index + 10].close];
      return [(side * (exit - entry) - 0.001 * (entry + exit)) / entry];
    };
    const trades = [...detectPatterns(series)]
      .filter((found) => found.pattern === "CDLENGULFING" && found.direction === direction)
      .flatMap((found) => tradeAfter(series.openTimeMs.indexOf(found.timeMs)));
    const baseline = mean(candles.flatMap((_, index) => tradeAfter(index)));

    const row = about(weigh([series]), "CDLENGULFING", direction);
    expect(row.cases).toBe(trades.length);
    expect(row.net.mean).toBeCloseTo(mean(trades), 6);
    expect(row.excess.mean).toBeCloseTo(mean(trades) - baseline, 6);
  });

  it("finds no edge in correlated random walks, and its intervals cover the truth", () => {
    const runs = Array.from({ length: 20 }, (_, seed) =>
      weigh(randomWalks({ seed, markets: 12, days: 1100 })),
    );
    // The method allows a false edge in one run out of twenty.
    expect(runs.filter((run) => edges(run).length > 0).length).toBeLessThanOrEqual(1);
    const measured = runs.flat().filter((row) => row.excess);
    const coverage = mean(measured.map(({ excess }) => Number(excess.low < 0 && excess.high > 0)));
    expect(measured.length).toBeGreaterThan(600);
    expect(coverage).toBeGreaterThan(0.92);
    expect(coverage).toBeLessThan(0.98);
  });

  it("does not credit bullish patterns with a bull market", () => {
    const evidence = weigh(randomWalks({ seed: 1, markets: 12, days: 1100, drift: 0.006 }));
    expect(about(evidence, "CDLENGULFING", "bullish").net.low).toBeGreaterThan(0);
    expect(edges(evidence)).toEqual([]);
  });

  it("gains no certainty from copies of one market", () => {
    const [market] = randomWalks({ seed: 2, days: 1500 });
    const [one, ten] = [1, 10].map((copies) =>
      about(weigh(Array(copies).fill(market)), "CDLENGULFING", "bullish"),
    );
    expect(ten.cases).toBe(10 * one.cases);
    expect(ten.net.low).toBeCloseTo(one.net.low, 5);
  });

  it.each([1, 2, 3])("finds an edge planted after bullish engulfings (seed %d)", (seed) => {
    const pull = (candles) => {
      const [a, b] = candles.slice(-2);
      return b && a.close < a.open && b.close > a.open ? 0.04 : -0.004;
    };
    const evidence = weigh(randomWalks({ seed, markets: 12, days: 1500, pull }));
    expect(about(evidence, "CDLENGULFING", "bullish").verdict).toBe("edge");
    expect(about(evidence, "CDLENGULFING", "bearish").verdict).toBe("no-edge");
  });

  it("has too few cases when they are many but on few dates", () => {
    const evidence = weigh(randomWalks({ seed: 1, markets: 30, days: 150 }));
    expect(evidence.map(({ verdict }) => verdict)).toEqual(TRIALS.map(() => "too-few"));
    expect(about(evidence, "CDLDOJI", "neutral").cases).toBeGreaterThan(100);
  });

  it("is the same each time", () => {
    const markets = randomWalks({ seed: 4, markets: 2, days: 900 });
    expect(weigh(markets)).toEqual(weigh(markets));
  });
});

describe("statistics", () => {
  it.each([
    [0.025, 1, 12.7062],
    [0.025, 9, 2.2622],
    [0.025, 30, 2.0423],
    [0.0005, 20, 3.8495],
    [0.0005, 60, 3.4602],
  ])("match Student's table: tail %d with %d degrees", (tail, degrees, t) => {
    expect(studentQuantile(tail, degrees)).toBeCloseTo(t, 3);
    expect(studentTail(-t, degrees)).toBeCloseTo(1 - tail, 5);
  });

  it("correct as Holm does, never lowering a larger p-value", () => {
    expect(holm([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6]);
  });
});
