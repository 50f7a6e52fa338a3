import { describe, expect, it } from "vitest";
import { bootstrap } from "~/domain/backtests/bootstrap";
import { curveBytes, openCurves } from "~/domain/backtests/curves";
import { measureTrades } from "~/domain/backtests/metrics";
import { neighbourhood } from "~/domain/backtests/neighbours";
import { studyMarket, writeReport } from "~/domain/backtests/report";
import { reachVerdict } from "~/domain/backtests/verdict";
import { lastCloseTimeMs } from "~/domain/candles/series";
import { DAY_MS } from "~/domain/durations";
import { Draws } from "~/domain/simulation/random";
import { DEFAULT_SETTINGS, presetRecipe } from "~/domain/strategies/recipe";
import { lifelikeHours, START_MS, seriesOf } from "./sample-series";

const FREE = { feeRate: 0, slippageRate: 0 };
const CROSS = { ...presetRecipe("sma-cross", { fast: 2, slow: 3 }), ...FREE };
const WAVE = [10, 9, 8, 7, 10, 12, 14, 9, 8, 8];
const above = (level) => ({ left: { line: "close" }, is: "above", right: level });
const custom = (entry, settings, side = "long") => ({
  ...DEFAULT_SETTINGS,
  ...FREE,
  strategy: { id: "custom", side, entry, exit: [] },
  ...settings,
});
const trade = (change, day = 0) => ({
  quantity: 1,
  entryPrice: 100,
  profit: 100 * change,
  exitTimeMs: START_MS + day * DAY_MS,
});

/** Stores the curves between two markets, as the jobs do. */
function run(recipe, markets, changes = {}) {
  const symbols = markets.map((_, i) => `M${i}`);
  const period = { fromMs: START_MS, toMs: lastCloseTimeMs(markets[0]) };
  const spec = {
    recipe,
    symbols,
    timeframe: markets[0].timeframe,
    capital: 1000,
    ...period,
    ...changes,
  };
  let curves = openCurves(spec);
  const studies = markets.map((series, i) => {
    curves = openCurves(spec, curveBytes(curves));
    return studyMarket(spec, { symbol: symbols[i], series }, curves);
  });
  const failure = studies.find((study) => typeof study === "string");
  return failure ?? { ...writeReport(spec, curves, studies), curves, studies };
}

describe("the metrics", () => {
  it("of one losing trade are those worked out on paper", () => {
    const { summary } = run({ ...CROSS, feeRate: 0.01 }, [seriesOf(WAVE)]);
    const quantity = 1000 / 10.1;
    expect(summary).toMatchObject({
      finalEquity: expect.closeTo(quantity * 8.91),
      maxDrawdown: expect.closeTo(1 - 8.91 / 14),
      feesPaid: expect.closeTo(quantity * 0.19),
      expectancy: expect.closeTo(-0.119),
      exposure: 0.3,
      closedTrades: 1,
      winRate: 0,
      sharpe: null,
      annualReturn: null,
      verdict: "too-few-trades",
      buyAndHold: { finalEquity: expect.closeTo(quantity * 8) },
    });
  });

  it("scale daily returns to a year, and cut months at their last close", () => {
    const closes = [100];
    for (let day = 1; day < 365; day++) closes.push(closes.at(-1) * (day % 2 ? 1.02 : 0.99));
    const { summary, report } = run(custom([above(0)], { expiryCandles: 999 }), [seriesOf(closes)]);
    // 182 days at +2 %, 182 at -1 % and one flat.
    const mean = 1.82 / 365;
    const deviation = Math.sqrt((182 * 0.0005 - 365 * mean ** 2) / 364);
    expect(summary.sharpe).toBeCloseTo((mean / deviation) * Math.sqrt(365), 6);
    expect(summary.sortino).toBeCloseTo((mean * 365) / Math.sqrt(182 * 0.0001), 6);
    expect(summary.annualReturn).toBeCloseTo(closes.at(-1) / 100 - 1, 6);
    expect(report.months).toHaveLength(12);
    expect(report.months[1]).toEqual({
      year: 2024,
      month: 1,
      change: expect.closeTo(closes[59] / closes[30] - 1, 9),
    });
  });

  it("show that winning nine trades in ten can lose money", () => {
    expect(measureTrades([...Array(9).fill(trade(0.01)), trade(-0.2)])).toEqual({
      closedTrades: 10,
      winRate: 0.9,
      expectancy: expect.closeTo(-0.011, 9),
      profitFactor: 0.45,
    });
  });
});

describe("a run", () => {
  it("adds markets up, with cash before a listing and the last value through a gap", () => {
    const late = seriesOf([null, null, 5, 5, 10, null, null, 20, 20, 20]);
    const { curves, report } = run(CROSS, [seriesOf(WAVE), late]);
    expect([...curves.hold]).toEqual([1000, 950, 900, 850, 1500, 1600, 1700, 2450, 2400, 2400]);
    expect(report.markets).toMatchObject([
      { missingCandles: 0 },
      { candles: 6, missingCandles: 2 },
    ]);
  });

  it("warms up on the candles before its period, and reads none after it", () => {
    const period = { fromMs: START_MS + 4 * DAY_MS, toMs: START_MS + 7 * DAY_MS };
    const { curves, studies } = run(CROSS, [seriesOf(WAVE)], period);
    expect([...curves.equity]).toEqual([1000, 1200, 1400]);
    expect(studies[0]).toMatchObject({ trades: [], open: [{ entryPrice: 10 }] });
  });

  it("counts the entries whose stop is lost in the tick", () => {
    const recipe = custom([above(0)], { stop: { kind: "percent", fraction: 0.1 } });
    expect(run(recipe, [seriesOf([15, 15, 15])]).report.markets[0].droppedEntries).toBe(3);
  });

  it("says when a short lost more than the capital", () => {
    const recipe = custom([above(0)], { expiryCandles: 9 }, "short");
    expect(run(recipe, [seriesOf([10, 10, 25, 5])]).summary.verdict).toBe("ruined");
  });

  it("stops at too many trades, and on a market without a candle", () => {
    expect(run(custom([above(0)], { expiryCandles: 1 }), [lifelikeHours(10_100)])).toBe(
      "too-many-trades",
    );
    expect(run(CROSS, [seriesOf(WAVE), seriesOf([])])).toBe("no-candles");
  });

  it("keeps the worst fall in its thinned curve, and each neighbour equals a run of its own", () => {
    const markets = [lifelikeHours(3000), lifelikeHours(3000, 8)];
    const entry = [{ pattern: "CDLENGULFING", direction: "bullish" }];
    const { summary, report } = run(custom(entry, { expiryCandles: 20 }), markets);
    const deepest = Math.max(...report.points.map(({ drawdown }) => drawdown));
    expect(deepest).toBeCloseTo(summary.maxDrawdown, 5);

    const alone = run(custom(entry, { expiryCandles: 26 }), markets);
    expect(alone.summary.totalReturn).not.toBeCloseTo(summary.totalReturn, 4);
    expect(report.trust.cells.at(-1)).toEqual({
      values: [26],
      total: expect.closeTo(alone.summary.totalReturn, 9),
      early: expect.closeTo(alone.report.trust.early.change, 9),
      heldOut: expect.closeTo(alone.report.trust.heldOut.change, 9),
    });
  });
});

it("moves two numbers to values that the recipe allows", () => {
  const { axes, variants } = neighbourhood(CROSS);
  expect(axes.map(({ values }) => values)).toEqual([
    [2, 3, 4],
    [2, 3, 4, 5],
  ]);
  expect(variants.map(({ recipe }) => Object.values(recipe.strategy.parameters).join(""))).toEqual([
    "23",
    "24",
    "25",
    "34",
    "35",
    "45",
  ]);
});

describe("the interval of the expectancy", () => {
  const spec = { fromMs: START_MS };
  const interval = (trades) => bootstrap(spec, new Float64Array(361).fill(1), trades).expectancy;
  const noise = (seed) => {
    const draws = new Draws(seed, 0);
    return Array.from({ length: 360 }, (_, day) => trade(0.05 * draws.normal(), day));
  };

  it("holds the true mean of about 19 samples in 20", () => {
    const intervals = Array.from({ length: 200 }, (_, seed) => interval(noise(seed)));
    const covering = intervals.filter(({ low, high }) => low < 0 && high > 0).length;
    expect(covering).toBeGreaterThan(178);
    expect(covering).toBeLessThan(198);
  });

  it("is no narrower when ten markets make the same trades", () => {
    const { low, high } = interval(noise(1));
    expect(interval(Array(10).fill(noise(1)).flat())).toEqual({
      low: expect.closeTo(low, 9),
      high: expect.closeTo(high, 9),
    });
  });

  it("is not given for trades bunched in a few weeks", () => {
    expect(interval(noise(1).slice(0, 100))).toBeNull();
  });
});

it.each([
  ["holds-up", {}, {}],
  ["too-few-trades", { closedTrades: 29 }, {}],
  ["too-few-trades", {}, { intervals: { expectancy: null } }],
  ["losing", { totalReturn: -0.01 }, {}],
  ["inconclusive", {}, { intervals: { expectancy: { low: -0.001 } } }],
  ["fades", {}, { heldOut: { change: 0 } }],
  ["fragile", {}, { cells: [{ total: 1 }, { total: -1 }] }],
  ["behind-hold", { buyAndHold: { totalReturn: 2, sharpe: 2 } }, {}],
])("reaches the verdict %s", (verdict, metrics, trust) => {
  const good = {
    closedTrades: 30,
    totalReturn: 1,
    maxDrawdown: 0.2,
    sharpe: 1,
    buyAndHold: { totalReturn: 2, sharpe: 0.5 },
  };
  const sound = {
    intervals: { expectancy: { low: 0.001 } },
    heldOut: { change: 0.1 },
    cells: [{ total: 1 }],
  };
  expect(reachVerdict(CROSS, { ...good, ...metrics }, { ...sound, ...trust })).toBe(verdict);
});
