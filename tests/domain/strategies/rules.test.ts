import { describe, expect, it } from "vitest";
import { buildSeries } from "~/domain/candles/series";
import { bracketPlanner } from "~/domain/strategies/bracket";
import { STRATEGIES } from "~/domain/strategies/catalogue";
import { createLines } from "~/domain/strategies/lines";
import { Triggers } from "~/domain/strategies/triggers";
import { CLOSE, indicator, past, when } from "~/domain/strategies/vocabulary";
import { sha256 } from "~/platform/secrets.server";
import { lifelikeHours, seriesOf } from "../sample-series";

describe("a condition", () => {
  const series = seriesOf([12, 9, 10, 11, 12, 8, 11]);
  const triggered = (...conditions) => {
    const triggers = new Triggers([{ side: "long", when: conditions }], createLines(series));
    const indexes = [...series.close.keys()];
    const found = indexes.filter((i) => triggers.at(i));
    expect(indexes.filter((i) => triggers.next(i, 7) === i)).toEqual(found);
    return found;
  };

  it("crosses only from a known value on the other side, or level", () => {
    expect(triggered(when(CLOSE, "above", 10))).toEqual([0, 3, 4, 6]);
    expect(triggered(when(CLOSE, "crosses-above", 10))).toEqual([3, 6]);
    expect(triggered(when(CLOSE, "crosses-below", 10))).toEqual([1, 5]);
    expect(triggered(when(indicator("sma", { period: 3 }), "crosses-above", 5))).toEqual([]);
  });

  it("must hold together with the others", () => {
    expect(triggered(when(CLOSE, "above", 10), when(CLOSE, "below", 12))).toEqual([3, 6]);
  });
});

it.each([
  ["highest", (values) => Math.max(...values)],
  ["lowest", (values) => Math.min(...values)],
  ["average", (values) => values.reduce((a, b) => a + b) / values.length],
])("takes the %s of the candles before this one, after a warm-up", (kind, reduce) => {
  const lines = createLines(lifelikeHours(200));
  const rsi = indicator("rsi", { period: 14 });
  const expected = [...lines(rsi)].map((_, i, all) =>
    i < 21 ? Number.NaN : expect.closeTo(reduce(all.slice(i - 7, i)), 9),
  );
  expect([...lines(past(kind, rsi, 7))]).toEqual(expected);
});

describe("a 10 % stop", () => {
  function stopUnder(price) {
    const { openTimeMs } = seriesOf([1]);
    const series = buildSeries("1d", (name) =>
      name === "openTimeMs" ? openTimeMs : Float64Array.of(price),
    );
    const rules = { target: null, expiryCandles: null, stop: { kind: "percent", fraction: 0.1 } };
    return bracketPlanner(rules, series, createLines(series))("long", 0);
  }

  it("is refused under a price of 0.00000015, where it falls between two ticks", () => {
    expect(stopUnder(0.00000015)).toBeNull();
  });

  it("is rounded to the tick otherwise", () => {
    expect(stopUnder(0.00001462).stop).toBe(0.00001316);
    expect(stopUnder(64210.57).stop).toBe(57789.51);
  });
});

it("never changes the rules of a published version", () => {
  const prints = STRATEGIES.map(
    ({ id, version, rules }) => `${id} ${version} ${sha256(JSON.stringify(rules)).slice(0, 12)}`,
  );
  expect(prints).toMatchInlineSnapshot(`
    [
      "sma-cross 1 f53747cfe616",
      "channel-breakout 1 1b44817fab7b",
      "adx-trend 1 31ce3334c842",
      "ema-pullback 1 1df77e91b8ef",
      "macd-resumption 1 63f0725a89ad",
      "volume-breakout 1 baa5a72f64b0",
      "squeeze-breakout 1 80e79d0a7929",
      "obv-lead 1 63f40966ef30",
      "rsi-reversal 1 9bec718af323",
      "short-rsi-dip 1 52b789204e96",
      "band-reversion 1 389a69d0432e",
      "stochastic-pullback 1 6f06f1193383",
      "money-flow-reversal 1 b01eabcf09af",
    ]
  `);
});
