import { describe, expect, it } from "vitest";
import { resolveParameters } from "~/domain/indicators/parameters";
import { INDICATORS } from "~/domain/indicators/registry";
import { hasSharedData, readSharedData } from "../../support/shared-data";
import { sharedSeries } from "../sample-series";
import { REFERENCE_OUTPUTS } from "./reference-outputs";

describe.skipIf(!hasSharedData)("TA-Lib's values", () => {
  it.each(["BTC", "SHIB"])("are matched on %s within 1e-9, warm-up included", (asset) => {
    const series = sharedSeries(`${asset}-USDT_1d.csv`);
    const text = readSharedData("reference", `indicators_${asset}-USDT_1d.csv`).toString();
    const [header, ...rows] = text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(",").slice(1));
    expect(header.length).toBeGreaterThanOrEqual(13);
    for (const [position, column] of header.entries()) {
      const [name, key] = REFERENCE_OUTPUTS[column];
      const actual = INDICATORS[name].compute(series, resolveParameters(name, {}).parameters)[key];
      const expected = rows.map((row) => Number.parseFloat(row[position]));
      const scale = Math.max(...expected.map((value) => Math.abs(value) || 0));
      const errors = expected.map((value, i) => Math.abs(actual[i] - value) || 0);
      expect([...actual].map(Number.isNaN), column).toEqual(expected.map(Number.isNaN));
      expect(Math.max(...errors) / scale, column).toBeLessThan(1e-9);
    }
  });
});
