import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildSeries } from "~/domain/candles/series";
import { sliceByIndex } from "~/domain/candles/slice";
import { resolveParameters } from "~/domain/indicators/parameters";
import { INDICATORS } from "~/domain/indicators/registry";
import { frozenSeries, lifelikeHours } from "../sample-series";

fc.configureGlobal({ seed: 1 });

const LENGTH = 1100;
const series = lifelikeHours(LENGTH);

const cases = Object.entries(INDICATORS).flatMap(([name, indicator]) =>
  ["default", "min", "max"].map((bound) => {
    const rules = Object.entries(indicator.parameters);
    const given = Object.fromEntries(rules.map(([key, rule]) => [key, rule[bound]]));
    if (name === "macd" && bound === "min") given.slow++;
    if (name === "macd" && bound === "max") given.fast--;
    return { name, bound, indicator, parameters: resolveParameters(name, given).parameters };
  }),
);

describe.each(cases)("$name with $bound parameters", ({ indicator, parameters }) => {
  const warmUp = indicator.warmUp(parameters);
  const compute = (input) => indicator.compute(input, parameters);
  const whole = compute(series);
  const expectWarmUp = (line, length) => {
    expect(line).toHaveLength(length);
    expect(line.every((v, i) => (i < warmUp ? Number.isNaN(v) : Number.isFinite(v)))).toBe(true);
  };

  it("has its declared outputs and warm-up", () => {
    expect(Object.keys(whole)).toEqual(indicator.outputs);
    for (const line of Object.values(whole)) expectWarmUp(line, LENGTH);
  });

  it("never changes earlier output, however short the series", () => {
    const examples = [0, 1, warmUp, warmUp + 1].map((length) => [length]);
    fc.assert(
      fc.property(fc.nat(LENGTH), (length) => {
        const early = compute(sliceByIndex(series, 0, length));
        return indicator.outputs.every(
          (key) => early[key].join() === whole[key].slice(0, length).join(),
        );
      }),
      { numRuns: 10, examples },
    );
  });

  it("does not depend on the scale of prices", () => {
    // A power of two scales floats exactly, so any absolute threshold would show.
    const factor = 2 ** -40;
    const unscaled = ["openTimeMs", "volume"];
    const tiny = buildSeries("1h", (column) =>
      unscaled.includes(column) ? series[column] : series[column].map((price) => price * factor),
    );
    const back = ["price", "spread"].includes(indicator.unit) ? 1 / factor : 1;
    for (const [key, line] of Object.entries(compute(tiny))) {
      expect(line.map((value) => value * back).join()).toBe(whole[key].join());
    }
  });

  it("rests on a market that never moves", () => {
    for (const line of Object.values(compute(frozenSeries(LENGTH)))) {
      expectWarmUp(line, LENGTH);
      if (warmUp < LENGTH)
        expect(line.at(-1)).toBeCloseTo(indicator.unit === "price" ? 0.1 : 0, 12);
    }
  });
});
