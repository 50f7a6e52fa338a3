import { describe, expect, it } from "vitest";
import { buildSeries } from "~/domain/candles/series";
import { DAY_MS } from "~/domain/durations";
import { resolveParameters } from "~/domain/indicators/parameters";
import { INDICATORS, isIndicatorName } from "~/domain/indicators/registry";
import { indicatorRows } from "~/domain/indicators/rows";
import { START_MS, seriesOf } from "../sample-series";

// Highs 11 13 13 16 16, lows 9 9 10 10 13.
const series = seriesOf([10, 12, 11, 15, 14]);

it.each([
  ["sma", { period: 3 }, { value: [11, 38 / 3, 40 / 3] }],
  ["ema", { period: 3 }, { value: [11, 13, 13.5] }],
  ["rsi", { period: 2 }, { value: [200 / 3, 1000 / 11, 200 / 3] }],
  ["atr", { period: 2 }, { value: [3.5, 4.75, 3.875] }],
  ["obv", {}, { value: [10, 20, 10, 20, 10] }],
  ["mfi", { period: 2 }, { value: [100, 100, 100] }],
  ["bollinger", { period: 2, deviations: 2 }, { upper: [13, 12.5, 17, 15.5] }],
  [
    "stochastic",
    { period: 2, smoothing: 2, signal: 2 },
    { k: [200 / 3, 75], d: [775 / 12, 425 / 6] },
  ],
  ["macd", { fast: 2, slow: 3, signal: 2 }, { macd: [5 / 6, 4 / 9], histogram: [1 / 6, -2 / 27] }],
])("%s matches a calculation by hand", (name, parameters, expected) => {
  const rows = indicatorRows(series, { name, parameters });
  for (const [key, values] of Object.entries(expected)) {
    expect(rows.map((row) => row.values[key])).toEqual(values.map((v) => expect.closeTo(v, 10)));
  }
});

it("weighs rises against falls in the ADX and the MFI", () => {
  // Each candle is a single price: +3, -1, +2.
  const prices = new Float64Array([10, 13, 12, 14]);
  const ticks = buildSeries("1d", (name) => (name === "volume" ? prices.map(() => 1) : prices));
  expect(INDICATORS.adx.compute(ticks, { period: 2 }).value[3]).toBeCloseTo(
    (20 + 900 / 13) / 2,
    10,
  );
  expect(INDICATORS.mfi.compute(ticks, { period: 2 }).value[2]).toBeCloseTo(52, 10);
});

it("gives a range's rows the values they have in the whole series", () => {
  const query = { name: "ema", parameters: { period: 3 }, fromMs: START_MS + 3 * DAY_MS };
  const row = { openTimeMs: query.fromMs, values: { value: 13 } };
  expect(indicatorRows(series, { ...query, limit: 1 })).toEqual([row]);
  expect(indicatorRows(series, { ...query, toMs: query.fromMs + DAY_MS })).toEqual([row]);
});

describe("parameters", () => {
  it("belong to a known indicator", () => {
    expect(["rsi", "vwap", "constructor"].filter(isIndicatorName)).toEqual(["rsi"]);
  });

  it("fall back on defaults", () => {
    const parameters = { period: 20, deviations: 2.5 };
    expect(resolveParameters("bollinger", { deviations: 2.5 })).toEqual({ ok: true, parameters });
  });

  it.each([
    ["rsi", { period: 1 }, "out-of-bounds"],
    ["rsi", { period: 501 }, "out-of-bounds"],
    ["rsi", { period: 2.5 }, "out-of-bounds"],
    ["rsi", { period: Number.NaN }, "out-of-bounds"],
    ["obv", { period: 14 }, "unknown-parameter"],
    ["macd", { fast: 26 }, "not-smaller"],
  ])("are refused for %s %o", (name, given, reason) => {
    const problem = { reason, parameter: Object.keys(given)[0] };
    expect(resolveParameters(name, given)).toMatchObject({ ok: false, problem });
  });
});
