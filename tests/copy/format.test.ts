import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatAge,
  formatCents,
  formatCompact,
  formatDate,
  formatDateTime,
  formatNumber,
  formatPercent,
  formatPrice,
  plural,
} from "~/copy/format";

fc.configureGlobal({ seed: 1 });

const plain = (text) => text.replace(/\s/g, " ");
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

describe("figures", () => {
  test.each([
    [1234.5, {}, "1 234,5"],
    [1000, {}, "1 000"],
    [10.004, {}, "10"],
    [12, { decimals: 2 }, "12,00"],
    [1200, { decimals: 0, signed: true }, "+1 200"],
    [-3.456, { signed: true }, "-3,46"],
  ])("%d with %o is %s", (value, options, expected) => {
    expect(plain(formatNumber(value, options))).toBe(expected);
  });

  test.each([
    [64210.5, "USD", "64 210,50 $"],
    [2.3456, "EUR", "2,346 €"],
    [0.05231, "BTC", "0,05231 BTC"],
    [0.00001462, "USDT", "0,00001462 USDT"],
    [0, undefined, "0,00"],
  ])("a price of %d %s is %s", (price, quote, expected) => {
    expect(plain(formatPrice(price, quote))).toBe(expected);
  });

  test("any price reads back within 0.05 %", () => {
    fc.assert(
      fc.property(fc.double({ min: 1e-12, max: 1e9, noNaN: true }), (price) => {
        const shown = Number(formatPrice(price).replace(/\s/g, "").replace(",", "."));
        expect(Math.abs(shown / price - 1)).toBeLessThanOrEqual(0.000501);
      }),
    );
  });

  test.each([
    [0.0234, "+2,34 %"],
    [-0.0234, "-2,34 %"],
    [0.00001, "0,00 %"],
    [-0.00001, "0,00 %"],
  ])("a change of %d is %s", (fraction, expected) => {
    expect(plain(formatPercent(fraction, { signed: true }))).toBe(expected);
  });

  test.each([
    [950, "950"],
    [12_847, "12,8 k"],
    [999_960, "1 M"],
    [-1_240_000_000, "-1,2 Md"],
  ])("%d in short is %s", (value, expected) => {
    expect(plain(formatCompact(value))).toBe(expected);
  });

  test("thousands and units never break across lines", () => {
    expect(formatCents(123_456, "EUR")).toBe("1\u00a0234,56\u00a0€");
  });

  test("the singular runs up to two", () => {
    const counts = [0, 1, 2].map((count) => plain(plural(count, "marché")));
    expect(counts).toEqual(["0 marché", "1 marché", "2 marchés"]);
    expect(plain(plural(3, "signal", "signaux"))).toBe("3 signaux");
  });

  test.each([null, Number.NaN, Number.POSITIVE_INFINITY])("%s is unknown, not zero", (value) => {
    for (const format of [formatNumber, formatPrice, formatPercent, formatCompact, formatAge]) {
      expect(format(value)).toBe("—");
    }
    expect(formatCents(value, "EUR")).toBe("—");
    expect(formatDateTime(value, "UTC")).toBe("—");
  });
});

describe("dates", () => {
  test.each([
    ["2025-07-14T07:05Z", "Europe/Paris", "14 juil. 2025 à 09:05"],
    ["2024-12-31T23:00Z", "Europe/Paris", "1er janv. 2025 à 00:00"],
    ["2025-03-05T02:30Z", "America/Martinique", "4 mars 2025 à 22:30"],
  ])("%s in %s is %s", (instant, timeZone, expected) => {
    expect(formatDateTime(Date.parse(instant), timeZone)).toBe(expected);
    expect(formatDate(Date.parse(instant), timeZone)).toBe(expected.split(" à ")[0]);
  });

  test.each([
    [-5000, "à l'instant"],
    [59_999, "à l'instant"],
    [HOUR_MS - 1, "il y a 59 min"],
    [3 * HOUR_MS, "il y a 3 h"],
    [DAY_MS, "il y a 1 j"],
    [61 * DAY_MS, "il y a 2 mois"],
    [800 * DAY_MS, "il y a 2 ans"],
  ])("%d ms ago is %s", (elapsedMs, expected) => {
    expect(plain(formatAge(elapsedMs))).toBe(expected);
  });
});
