import { describe, expect, it } from "vitest";
import { Decimal } from "~/domain/ledger/decimal";
import type { Entry } from "~/domain/ledger/entry";
import { toCents } from "~/domain/tax/figure";
import { keptAfterTax } from "~/domain/tax/planned-sale";
import { replayUntil } from "~/domain/tax/replay";
import { cashOut } from "~/domain/ticket/cash-out";
import { findDrift } from "~/domain/ticket/drift";
import {
  capSize,
  quantityForRisk,
  resultPerCoin,
  roomUnder,
  type Trade,
} from "~/domain/ticket/size";
import { at, booksOf, buy, sell } from "../tax/books";

const d = (value: number) => new Decimal(value);

describe("the size", () => {
  const trade: Trade = { side: "buy", entry: d(60_000), feeRate: d(0.004) };
  const wanted = quantityForRisk(trade, d(57_000), d(200));

  it("is 0.05767 BTC for 200 € at 60,000, a stop at 57,000 and 0.4 % each way", () => {
    expect(wanted.toFixed()).toBe("0.05767");
    expect(resultPerCoin(trade, d(57_000)).times(wanted).toFixed()).toBe("-199.99956");
  });

  it.each([
    [{}, "0.05767", null],
    [{ cash: d(1000) }, "0.0166", "cash"],
    [{ cash: d(0) }, "0", "cash"],
  ])("is capped by %j", (bounds, quantity, cap) => {
    const size = capSize(trade, wanted, { held: d(0), ...bounds });
    expect([size.quantity.toFixed(), size.cappedBy]).toEqual([quantity, cap]);
  });

  it("has less room under the maximum position for what is already held", () => {
    const rooms = [0.01, 1].map((held) => roomUnder(trade, d(1800), d(held)).toFixed());
    expect(rooms).toEqual(["0.02", "0"]);
  });

  it("never sells more than is held", () => {
    const sale: Trade = { ...trade, side: "sell" };
    const size = capSize(sale, quantityForRisk(sale, d(63_000), d(200)), { held: d(0.03) });
    expect([size.wanted, size.quantity, size.cappedBy]).toEqual([d(0.05727), d(0.03), "holding"]);
  });

  it("is a whole number of a very cheap coin", () => {
    const cheap: Trade = { side: "buy", entry: d(0.000015), feeRate: d(0) };
    expect(quantityForRisk(cheap, d(0.000012), d(100)).toFixed()).toBe("33333333");
  });
});

it.each([
  ["buy", 99, null],
  ["buy", 100.05, null],
  ["buy", 101, "entry"],
  ["buy", 120, "target"],
  ["buy", 90, "stop"],
  ["sell", 101, null],
  ["sell", 99, "entry"],
  ["sell", 111, "stop"],
] as const)("a %s at 100 with the market at %d has passed: %s", (side, price, drift) => {
  const levels = side === "buy" ? { stop: 90, target: 120 } : { stop: 110, target: 80 };
  expect(findDrift({ side, entry: 100, ...levels }, price)).toBe(drift);
});

describe("keeping a sum after tax", () => {
  const bought = buy("2024-01-10", "1 BTC", "10000 EUR");

  function plan(wanted: number, entries: Entry[], feeRate = 0) {
    const offer = { timeMs: at("2024-09-01"), asset: "BTC", price: d(20_000), feeRate: d(feeRate) };
    const { status, effect } = cashOut(replayUntil(2024, booksOf(entries)), offer, d(wanted));
    return [status, toCents(effect.column[213]), toCents(keptAfterTax(effect))];
  }

  it("sells enough to pay the fee and the tax", () => {
    expect(plan(1700, [bought])).toEqual(["enough", "2000.00", "1700.00"]);
    expect(plan(1686, [bought], 0.01)).toEqual(["enough", "2000.00", "1686.00"]);
  });

  it("sells no more than the sum under the threshold", () => {
    expect(plan(305, [bought])).toEqual(["enough", "305.00", "305.00"]);
    expect(plan(306, [bought])).toEqual(["enough", "360.00", "306.00"]);
  });

  it("pays for the earlier gains that crossing the threshold makes taxable", () => {
    const small = sell("2024-02-01", "0.01 BTC", "300 EUR");
    expect(plan(110, [bought, small])).toEqual(["enough", "200.00", "110.00"]);
  });

  it("uses up the year's losses first", () => {
    const loss = sell("2024-02-01", "0.2 BTC", "1000 EUR");
    expect(plan(2000, [bought, loss])).toEqual(["enough", "2000.00", "2000.00"]);
    expect(plan(3700, [bought, loss])).toEqual(["enough", "4000.00", "3700.00"]);
  });

  it("says when the coins are not enough, or the tax is unknown", () => {
    expect(plan(18_000, [bought])).toEqual(["short", "20000.00", "17000.00"]);
    const unpriced = buy("2024-01-11", "1 ETH", "1000 EUR");
    expect(plan(1000, [bought, unpriced])).toEqual(["unknown", "1000.00", null]);
  });
});
