import fc from "fast-check";
import { expect, it } from "vitest";
import { absorb } from "~/domain/candles/absorb";
import { allocateSeries, seriesLength } from "~/domain/candles/series";
import { sliceByIndex } from "~/domain/candles/slice";
import { lifelikeHours, ramp, seriesOf } from "../sample-series";

fc.configureGlobal({ seed: 1 });

const EMPTY = {
  "1h": allocateSeries("1h", 0),
  "4h": allocateSeries("4h", 0),
  "1d": allocateSeries("1d", 0),
};
const inTurn = (...deliveries) =>
  deliveries.reduce((stored, part) => absorb(stored, [part]), EMPTY);

it("prefers a daily candle to one made from hours, whichever comes first", () => {
  const [daily, hourly] = [seriesOf([500]), seriesOf(ramp(2, 50, 48), "1h")];
  for (const all of [inTurn(daily, hourly), inTurn(hourly, daily)]) {
    expect([...all["1d"].close]).toEqual([500, 50]);
    expect(seriesLength(all["4h"])).toBe(12);
  }
});

it("gives the same candles however the hours are cut up and ordered", () => {
  const hours = lifelikeHours(150);
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 149 }), { maxLength: 8 });
  fc.assert(
    fc.property(cuts, fc.boolean(), (inner, isReversed) => {
      const starts = [0, ...inner.toSorted((a, b) => a - b)];
      const parts = starts.map((start, i) => sliceByIndex(hours, start, starts[i + 1]));
      expect(inTurn(...(isReversed ? parts.toReversed() : parts))).toEqual(inTurn(hours));
    }),
  );
});

it("mends a day once its missing hours arrive", () => {
  const hours = lifelikeHours(48);
  const halted = inTurn(sliceByIndex(hours, 0, 9), sliceByIndex(hours, 14));
  expect(halted["1d"].volume[0]).toBeLessThan(inTurn(hours)["1d"].volume[0]);
  expect(absorb(halted, [sliceByIndex(hours, 9, 14)])).toEqual(inTurn(hours));
});

it("makes no day from the ragged edges of a long outage", () => {
  const hours = lifelikeHours(240);
  const { "1d": daily } = inTurn(sliceByIndex(hours, 0, 30), sliceByIndex(hours, 200));
  expect([...daily.openTimeMs]).toEqual([hours.openTimeMs[0], hours.openTimeMs[216]]);
});
