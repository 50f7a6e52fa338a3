import { describe, expect, it } from "vitest";
import { fromCandles, toCandles } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { detectPatterns } from "~/domain/patterns/detect";
import { advance, historyStartMs } from "~/domain/strategies/advance";
import { DEFAULT_SETTINGS, presetRecipe, publishedRecipe } from "~/domain/strategies/recipe";
import { startTrader } from "~/domain/strategies/trader";
import { lifelikeHours, START_MS, seriesOf } from "../sample-series";

const FREE = { feeRate: 0, slippageRate: 0 };
const CROSS = { ...presetRecipe("sma-cross", { fast: 2, slow: 3 }), ...FREE };
const WAVE = [10, 9, 8, 7, 10, 12, 14, 9, 8, 8];
const day = (count) => START_MS + count * DAY_MS;
const percent = (fraction) => ({ kind: "percent", fraction });
const custom = (entry, exit, settings) => ({
  ...DEFAULT_SETTINGS,
  strategy: { id: "custom", side: "long", entry, exit },
  ...settings,
});

function play(recipe, series, review) {
  const run = advance(recipe, series, startTrader(1000, 0), review);
  const events = (kind) => run.journal.map(({ event }) => event).filter((e) => e.kind === kind);
  return { ...run, events, trades: events("exited").map(({ trade }) => trade) };
}

it("buys and sells at the open after each crossing of averages, and says why", () => {
  const { trades, equity, events } = play(CROSS, seriesOf(WAVE));
  expect(trades).toMatchObject([
    { entryTimeMs: day(5), entryPrice: 10, exitTimeMs: day(8), exitPrice: 9 },
  ]);
  expect([...equity.subarray(4)]).toEqual([1000, 1200, 1400, 900, 900, 900]);
  expect(events("ordered")[0].reasons).toMatchObject([
    { condition: { is: "crosses-above" }, figures: [8.5, expect.closeTo(25 / 3)] },
  ]);
});

it("turns a long into a short at one open when it trades both sides", () => {
  const recipe = { ...CROSS, strategy: { ...CROSS.strategy, sides: "both" } };
  const { trader, trades } = play(recipe, seriesOf(WAVE));
  expect(trades).toMatchObject([{ side: "long", exitTimeMs: day(8) }]);
  expect(trader.account.position).toMatchObject({
    side: "short",
    entryTimeMs: day(8),
    quantity: 100,
  });
});

it("draws a trailing stop up with the closes, never down, and from the next candle only", () => {
  const entry = [{ left: { line: "close" }, is: "crosses-above", right: 99 }];
  const recipe = custom(entry, [], { ...FREE, trailingStop: percent(0.1) });
  const { events, trades } = play(recipe, seriesOf([90, 100, 150, 200, 190, 170]));
  expect(events("entered")[0].position.stop).toBe(90);
  expect(events("trailed").map(({ stop }) => stop)).toEqual([135, 180]);
  expect(trades).toMatchObject([{ reason: "stop", exitPrice: 180, exitTimeMs: day(5) }]);
});

it("buys regularly at the average price until the cash is spent", () => {
  const recipe = { ...CROSS, strategy: { id: "dca", amount: 400, everyDays: 2 } };
  const { trader, events } = play(recipe, seriesOf([10, 10, 20, 20, 40, 40, 50, 50, 50]));
  expect(events("added").map(({ lot }) => [lot.entryTimeMs, lot.quantity])).toEqual([
    [day(3), 20],
    [day(5), 5],
  ]);
  expect(trader.account).toMatchObject({
    cash: 0,
    position: { quantity: 65, entryPrice: 1000 / 65 },
  });
  expect(events("ordered")).toHaveLength(3);
});

it("lets a review resize or refuse an entry", () => {
  const halve = (order) => ({ ...order, sizing: { kind: "amount", amount: 500 } });
  expect(play(CROSS, seriesOf(WAVE), halve).trades).toMatchObject([{ quantity: 50 }]);
  const { events, trades } = play(CROSS, seriesOf(WAVE), () => "paused");
  expect([trades, events("skipped")]).toMatchObject([[], [{ cause: "paused" }]]);
});

it("orders on the candles that confirm a pattern", () => {
  const series = lifelikeHours(1500);
  const wanted = { pattern: "RANGE_BREAKOUT", direction: "bearish" };
  const confirmed = [...detectPatterns(series)].filter(
    ({ pattern, direction }) => pattern === wanted.pattern && direction === wanted.direction,
  );
  const { journal } = play(custom([wanted], [], { expiryCandles: 1 }), series);
  const ordered = journal.filter(({ event }) => event.kind === "ordered");
  expect(confirmed.length).toBeGreaterThan(0);
  expect(ordered.map(({ candleMs }) => candleMs)).toEqual(confirmed.map(({ timeMs }) => timeMs));
});

describe("fed candle by candle from a stored state, over gaps and a change of window", () => {
  const whole = toCandles(lifelikeHours(2900));
  const series = fromCandles(
    "1h",
    whole.filter((_, i) => i % 500 > 5),
  );
  const fromMs = START_MS + 1400 * HOUR_MS;
  const smoothed = {
    left: { line: "ema", period: 5 },
    is: "above",
    right: { line: "ema", period: 90 },
  };

  it.each([
    [
      "averages",
      { ...presetRecipe("macd-resumption"), trailingStop: { kind: "atr", period: 14, times: 2 } },
    ],
    ["cumulated volume", publishedRecipe("obv-lead")],
    [
      "patterns",
      custom(
        [{ pattern: "CDLENGULFING", direction: "bullish" }, smoothed],
        [{ pattern: "RANGE_BREAKOUT", direction: "bearish" }],
        { expiryCandles: 9 },
      ),
    ],
    ["regular buying", { ...CROSS, strategy: { id: "dca", amount: 10, everyDays: 3 } }],
  ])("a recipe on %s writes the journal of one pass", (_, recipe) => {
    let trader = startTrader(1000, fromMs);
    const journal = [];
    for (const openMs of sliceByTime(series, { fromMs }).openTimeMs) {
      const range = { fromMs: historyStartMs(recipe, "1h", trader.untilMs), toMs: openMs + 1 };
      const once = advance(recipe, sliceByTime(series, range), trader);
      trader = JSON.parse(JSON.stringify(once.trader));
      journal.push(...once.journal, ...advance(recipe, sliceByTime(series, range), trader).journal);
    }
    const pass = advance(recipe, series, startTrader(1000, fromMs));
    expect(historyStartMs(recipe, "1h", trader.untilMs)).toBeGreaterThan(
      historyStartMs(recipe, "1h", fromMs),
    );
    expect(journal.length).toBeGreaterThan(10);
    expect({ trader, journal }).toEqual({ trader: pass.trader, journal: pass.journal });
  });
});
