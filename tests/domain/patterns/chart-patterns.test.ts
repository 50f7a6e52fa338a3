import { describe, expect, it } from "vitest";
import { buildSeries } from "~/domain/candles/series";
import { detectPatterns } from "~/domain/patterns/detect";
import { ramp, seriesOf } from "../sample-series";

/** Thirty quiet candles, then straight legs written as "price/candles". */
function path(legs) {
  const [start, ...rest] = legs.split(" ");
  const closes = Array.from({ length: 30 }, (_, i) => Number(start) + (i % 2) / 2);
  for (const leg of rest) closes.push(...ramp(closes.at(-1), ...leg.split("/").map(Number)));
  return closes;
}

const drawn = (series) => [...detectPatterns(series)].filter((found) => found.drawing);
const names = (closes) => drawn(seriesOf(closes)).map((found) => found.pattern);
const mirrored = (closes) => closes.map((close) => 300 - close);

const DOUBLE_BOTTOM = "120 140/10 100/20 116/8 101/8 122/10";
const STORIES = [
  ["DOUBLE_BOTTOM", "DOUBLE_TOP", DOUBLE_BOTTOM],
  [
    "INVERSE_HEAD_AND_SHOULDERS",
    "HEAD_AND_SHOULDERS",
    "130 150/10 108/20 122/7 98/10 123/10 109/7 130/9",
  ],
  ["ASCENDING_TRIANGLE", "DESCENDING_TRIANGLE", "130 100/15 130/10 108/10 130/10 116/10 136/10"],
  ["SYMMETRICAL_TRIANGLE", "SYMMETRICAL_TRIANGLE", "130 100/15 140/10 106/10 133/10 112/10 136/10"],
  ["FALLING_WEDGE", "RISING_WEDGE", "120 150/15 120/10 138/10 114/10 126/10 108/10 126/10"],
  ["RANGE_BREAKOUT", "RANGE_BREAKOUT", "120 100/10 118/9 101/9 119/9 100/9 124/12"],
  ["BULL_FLAG", "BEAR_FLAG", "100 130/5 125/8 134/3"],
  ["BULLISH_RSI_DIVERGENCE", "BEARISH_RSI_DIVERGENCE", "140 100/10 114/7 97/12 106/4"],
];

describe.each(STORIES)("%s, and %s upside down", (bullish, bearish, legs) => {
  it.each([
    [bullish, "bullish", path(legs), 1],
    [bearish, "bearish", mirrored(path(legs)), -1],
  ])("%s is dated, once, at the first %s close past its line", (name, direction, closes, way) => {
    const series = seriesOf(closes);
    const found = drawn(series).filter(({ pattern }) => pattern === name);
    expect(found).toMatchObject([{ direction }]);

    const [{ timeMs, drawing }] = found;
    const index = series.openTimeMs.indexOf(timeMs);
    const [from, to] = drawing.lines[0];
    const step = (to.price - from.price) / (index - series.openTimeMs.indexOf(from.timeMs));
    expect(way * (closes[index] - to.price)).toBeGreaterThan(0);
    expect(way * (closes[index - 1] - (to.price - step))).toBeLessThan(0.5);
    expect(names(closes.slice(0, index))).not.toContain(name);
    for (const point of drawing.points) {
      const at = series.openTimeMs.indexOf(point.timeMs);
      expect([series.low[at], series.high[at]]).toContain(point.price);
    }
  });

  it("is found at the price of a meme coin too", () => {
    const series = seriesOf(path(legs));
    const tiny = buildSeries("1d", (column) =>
      series[column].map((value) => (column === "openTimeMs" ? value : value * 1e-9)),
    );
    expect(drawn(tiny).map(({ pattern }) => pattern)).toContain(bullish);
  });
});

it("draws a double bottom through its fall, its lows and its neckline", () => {
  const { drawing } = drawn(seriesOf(path(DOUBLE_BOTTOM))).at(-1);
  expect(drawing.points.map(({ price }) => price)).toEqual([141, 99, 117, 100]);
  expect(drawing.lines.flat().map(({ price }) => price)).toEqual([117, 117]);
});

it.each([
  ["lows at different levels", "DOUBLE_BOTTOM", "120 140/10 100/20 116/8 106/8 122/10"],
  ["two lows with no fall before", "DOUBLE_BOTTOM", "100 117/10 100/10 116/8 101/8 122/10"],
  ["a neckline that holds", "DOUBLE_BOTTOM", "120 140/10 100/20 116/8 101/8 116/8 105/8"],
  [
    "a head no deeper than its shoulders",
    "INVERSE_HEAD_AND_SHOULDERS",
    "130 150/10 108/20 122/7 106/10 123/10 109/7 130/9",
  ],
  [
    "parallel falling lines",
    "FALLING_WEDGE",
    "120 150/15 120/10 138/10 108/10 126/10 96/10 126/12",
  ],
  ["a pause that gives back most of the pole", "BULL_FLAG", "100 130/5 110/10 134/5"],
  ["a slow rise", "BULL_FLAG", "100 130/30 125/8 134/3"],
  ["a second low that falls harder", "BULLISH_RSI_DIVERGENCE", "140 120/10 130/7 70/6 90/4"],
])("%s: no %s", (_, name, legs) => {
  expect(names(path(legs))).not.toContain(name);
});
