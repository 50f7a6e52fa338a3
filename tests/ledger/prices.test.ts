import { describe, expect, it } from "vitest";
import { parseTypedQuantity } from "~/domain/ledger/typed-quantity";
import { createPriceBook } from "~/domain/prices/price-book";
import { withoutSimulation } from "~/domain/prices/price-data";
import { stampPrices } from "~/domain/prices/stamp";
import { fromWallClock, toWallClock } from "~/domain/wall-clock";
import { buy, market, onDay, read } from "./story";

const rates = { timesMs: [onDay(0, 0)], prices: [1.25] };
const priceOf = (data, asset, timeMs, currency = "USD") =>
  createPriceBook(data).at(asset, timeMs, currency)?.value.toFixed() ?? null;

describe("a price", () => {
  const data = market({ "BTC-USDT": [100, 200, null, null, null, 600] }, { rates });

  it("is the nearest daily close, and unknown in a gap or outside the history", () => {
    expect([onDay(1, 9), onDay(1, 15)].map((at) => priceOf(data, "BTC", at))).toEqual([
      "100",
      "200",
    ]);
    for (const at of [onDay(-1), onDay(3), onDay(8)]) expect(priceOf(data, "BTC", at)).toBeNull();
  });

  it("in euros takes the last rate, for a week", () => {
    expect(priceOf(data, "BTC", onDay(5), "EUR")).toBe("480");
    expect(priceOf(data, "USD", onDay(8), "EUR")).toBeNull();
  });

  it("that values holdings keeps a last rate that is older, which no cost does", () => {
    const late = market({ "BTC-USDT": [...Array(19).fill(100), 200] }, { rates });
    const { held, performance } = read(
      [buy(0, "1 BTC", "80 EUR"), buy(19, "1 SOL", "9 USD")],
      late,
    );
    expect([held.BTC.value, held.SOL.averageCost]).toEqual(["160", null]);
    expect(performance.points[15].value).toBe(80);
  });

  it("typed at 0 stands until the next one, and makes no share undefined", () => {
    const typed = [
      { asset: "FTT", atMs: onDay(2), currency: "USD", price: "0" },
      { asset: "FTT", atMs: onDay(50), currency: "EUR", price: "3" },
    ];
    const prices = [0, 30, 50, 60].map((day) =>
      priceOf(market({}, { typed }), "FTT", onDay(day), "EUR"),
    );
    expect(prices).toEqual([null, "0", "3", null]);
    const { held } = read([buy(0, "10 FTT", "200 EUR")], market({}, { typed: typed.slice(0, 1) }));
    expect(held.FTT).toMatchObject({ value: "0", share: 0, unrealised: "-200" });
  });

  it("of a stablecoin is a dollar, unless it has its own", () => {
    expect(createPriceBook(data).at("USDC", onDay(1), "EUR")).toMatchObject({ origin: "peg" });
    const depegged = market({ "BTC-USDT": [100], "USDT-USD": [0.9] });
    expect(["USDT", "BTC"].map((asset) => priceOf(depegged, asset, onDay(0)))).toEqual([
      "0.9",
      "90",
    ]);
  });

  it("that was typed wins for its day, and alone survives a simulation", () => {
    const typed = [{ asset: "BTC", atMs: onDay(1, 12), currency: "USD", price: "7" }];
    const simulated = { ...data, typed, isSimulated: true };
    expect([0, 1].map((day) => priceOf(simulated, "BTC", onDay(day)))).toEqual(["100", "7"]);
    const real = withoutSimulation(simulated);
    expect([0, 1].map((day) => priceOf(real, "BTC", onDay(day)))).toEqual([null, "7"]);
  });
});

describe("the stamp of past prices", () => {
  const stamp = (closes) => stampPrices(market({ "BTC-USD": closes }), onDay(0), onDay(2));

  it("ignores later candles, and notices a gap that is filled or a correction", () => {
    expect(stamp([1, 2, 3, 4, 5, 6])).toBe(stamp([1, 2, 3, 4]));
    expect(stamp([1, null, 3, 4])).not.toBe(stamp([1, 2, 3, 4]));
    expect(stamp([1, 2.01, 3, 4])).not.toBe(stamp([1, 2, 3, 4]));
  });
});

describe("what a member types", () => {
  it.each([
    ["1 234,56", "1234.56"],
    ["0,123456789012345678", "0.123456789012345678"],
    ["1,234.56", { problem: "not-a-number" }],
    ["1e3", { problem: "not-a-number" }],
    ["-1", { problem: "not-positive" }],
    ["0,0000000000000000001", { problem: "too-many-digits" }],
  ])("as the quantity %s", (typed, read) => {
    expect(parseTypedQuantity(typed)).toEqual(read);
  });

  it.each([
    ["2025-01-01T00:10", "2024-12-31T23:10:00Z"],
    ["14/07/2025 09:05", "2025-07-14T07:05:00Z"],
    ["2025-10-26T02:30", "2025-10-26T00:30:00Z"],
    ["2025-10-26T12:00", "2025-10-26T11:00:00Z"],
    ["2025-03-30T02:30", "2025-03-30T01:30:00Z"],
    ["2025-07-14T09:05Z", "2025-07-14T09:05:00Z"],
  ])("as the Paris time %s", (typed, utc) => {
    expect(fromWallClock(typed, "Europe/Paris")).toBe(Date.parse(utc));
  });

  it("is no date on 30 February, and comes back as it was typed", () => {
    expect(fromWallClock("2025-02-30T10:00", "Europe/Paris")).toBeNull();
    expect(toWallClock(Date.parse("2024-12-31T23:10Z"), "Europe/Paris")).toBe(
      "2025-01-01T00:10:00",
    );
  });
});
