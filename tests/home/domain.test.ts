import { readFileSync } from "node:fs";
import { colord } from "colord";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findExposures } from "~/domain/brief/concerns";
import { busiestByAsset, rankMovers } from "~/domain/brief/movers";
import { nextSendMs } from "~/domain/brief/schedule";
import { settle } from "~/domain/ledger/settle";
import { lastClosedMonth, spanOf } from "~/domain/reports/month";
import { measureMonth } from "~/domain/reports/portfolio-month";
import { accentFor } from "~/platform/brand-colours.server";
import { amount, buy, exactly, market, sell, withdraw } from "../ledger/story";

fc.configureGlobal({ seed: 1 });

describe("the hour of the brief", () => {
  it.each([
    [8, "Europe/Paris", "2025-07-14T05:59Z", "2025-07-14T06:00Z"],
    [8, "Europe/Paris", "2025-07-14T06:00Z", "2025-07-15T06:00Z"],
    [8, "Europe/Paris", "2025-10-25T06:00Z", "2025-10-26T07:00Z"],
    [2, "Europe/Paris", "2025-03-29T12:00Z", "2025-03-30T01:00Z"],
    [2, "Europe/Paris", "2025-10-26T00:00Z", "2025-10-27T01:00Z"],
    [0, "Pacific/Tahiti", "2025-12-31T23:00Z", "2026-01-01T10:00Z"],
  ])("%i h in %s, after %s, is %s", (hour, zone, now, next) => {
    expect(nextSendMs(hour, zone, Date.parse(now))).toBe(Date.parse(next));
  });
});

describe("the brief", () => {
  const listed = (symbol, change, turnover24h = 1) => ({
    symbol,
    base: symbol.split("-")[0],
    changes: { "24h": change },
    turnover24h,
  });

  it("ranks moves by size, once an asset, and remarks only on a fresh crossing", () => {
    const markets = [
      listed("DAI-USD", null),
      listed("BTC-USD", 0.01, 9),
      listed("BTC-EUR", 0.5),
      listed("ETH-USD", -0.04),
    ];
    const momentum = (candlesOnSide, zone) => ({
      zone,
      macd: { crossed: true, candlesOnSide, histogram: -1 },
    });
    const readings = [
      { symbol: "ETH-USD", momentum: momentum(1, "oversold"), volume: { level: "high" } },
      { symbol: "BTC-USD", momentum: momentum(2, "neutral"), volume: null },
    ];
    expect(rankMovers(busiestByAsset(markets), readings)).toEqual([
      { symbol: "ETH-USD", change: -0.04, remarks: ["macd-down", "oversold", "high-volume"] },
      { symbol: "BTC-USD", change: 0.01, remarks: [] },
      { symbol: "DAI-USD", change: null, remarks: [] },
    ]);
  });

  it("sees no risk in cash, in a stablecoin's share or in dust", () => {
    const found = (shares, change) =>
      findExposures(
        Object.entries(shares).map(([asset, share]) => ({ asset, share })),
        () => change,
      ).map(({ kind, asset }) => `${kind} ${asset}`);
    expect(found({ EUR: 0.9, BTC: 0.09, PEPE: 0.01 }, -0.2)).toEqual(["fall BTC"]);
    expect(found({ USDC: 0.9 }, 0)).toEqual([]);
    expect(found({ BTC: 0.6 }, null)).toEqual(["concentration BTC"]);
  });
});

describe("a month", () => {
  // Day 31 is 1 February 2024, and day 60 is 1 March.
  const steps = (january, february, march) =>
    Array.from({ length: 90 }, (_, day) => (day < 31 ? january : day < 60 ? february : march));
  const closes = { "SOL-EUR": steps(100, 150, 900), "BTC-EUR": steps(1000, 1100, 5) };
  const { entries } = settle([
    buy(3, "10 SOL", "1000 EUR", { fee: "10 EUR" }),
    sell(40, "4 SOL", "600 EUR", { fee: "6 EUR" }),
    withdraw(45, "594 EUR"),
    sell(60, "6 SOL", "5400 EUR", { fee: "50 EUR" }),
  ]);
  const measure = (month, prices = market(closes)) =>
    measureMonth({ entries, prices }, { id: "main", currency: "EUR" }, spanOf(month));

  it("counts nothing from before or after it", () => {
    const february = measure("2024-02");
    expect(february).toMatchObject({
      opening: exactly("1000"),
      closing: exactly("900"),
      holdings: [amount("6 SOL")],
      inflow: 0,
      outflow: 594,
      fees: exactly("6"),
      realised: exactly("190"),
    });
    expect(february.performance.points).toHaveLength(29);
    expect(february.performance.timeWeightedReturn).toBeCloseTo(0.494, 6);
    expect(february.bitcoinReturn).toBeCloseTo(0.1, 6);
  });

  it("is empty before the first entry, and unknown after the last price", () => {
    expect(measure("2023-12")).toMatchObject({ closing: exactly("0"), bitcoinReturn: null });
    const unpriced = measure("2024-02", market({ "SOL-EUR": closes["SOL-EUR"].slice(0, 20) }));
    expect(unpriced.closing.unknownCount).toBe(1);
    expect(unpriced.performance.leftOut).toEqual(["SOL"]);
  });

  it("has no gain and no return on simulated prices", () => {
    expect(measure("2024-02", market(closes, { isSimulated: true }))).toMatchObject({
      realised: null,
      bitcoinReturn: null,
      performance: { timeWeightedReturn: null },
    });
  });

  it("closes at midnight UTC", () => {
    expect(lastClosedMonth(Date.parse("2025-03-31T23:59Z"))).toBe("2025-02");
    expect(lastClosedMonth(Date.parse("2025-01-01T00:00Z"))).toBe("2024-12");
  });
});

describe("a member's colour", () => {
  const tokens = readFileSync("app/ui/styles/tokens.css", "utf8");
  const backgrounds = [...tokens.matchAll(/--color-(?:canvas|surface|raised): (#\w+)/g)].map(
    ([, hex]) => hex,
  );
  const themes = { dark: backgrounds.slice(0, 3), light: backgrounds.slice(3) };

  it.each(["dark", "light"])("is readable on every %s background, whatever it is", (theme) => {
    expect(themes[theme]).toHaveLength(3);
    const channel = fc.integer({ min: 0, max: 255 });
    fc.assert(
      fc.property(fc.record({ r: channel, g: channel, b: channel }), (rgb) => {
        const { accent, hover, onAccent } = accentFor(colord(rgb).toHex(), theme);
        return [...themes[theme], onAccent].every((other) =>
          [accent, hover].every((own) => colord(own).contrast(other) >= 5.5),
        );
      }),
    );
  });

  it("is left alone where it can be read", () => {
    expect(accentFor("#ffcc00", "dark").accent).toBe("#ffcc00");
    expect(accentFor("#ffcc00", "light").accent).not.toBe("#ffcc00");
  });
});
