import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { amount, at, buy, entry, OFFICIAL, reportOf, sell, typed } from "./books";

fc.configureGlobal({ seed: 1 });

const BOUGHT = buy("2024-01-10", "1 BTC", "1000 EUR");

describe("the official examples", () => {
  it("gives 75 then 675 for a partial sale and the sale of the rest", () => {
    const { columns, netGain, box3AN, box3BN, tax } = reportOf(2024, OFFICIAL.partialSale);
    expect(columns).toMatchObject([
      { 212: "1200.00", 213: "450.00", 220: "1000.00", 221: "0.00", 224: "75.00" },
      { 212: "1300.00", 220: "1000.00", 221: "375.00", 223: "625.00", 224: "675.00" },
    ]);
    expect([netGain, box3AN, box3BN, tax]).toEqual(["750.00", "750", "0", "225.00"]);
  });

  it("gives 250 then 200 for a swap with a soulte received", () => {
    expect(reportOf(2024, OFFICIAL.soulte).columns).toMatchObject([
      { 212: "750.00", 213: "600.00", 216: "150.00", 217: "750.00", 224: "250.00" },
      { 220: "1250.00", 221: "500.00", 222: "150.00", 223: "600.00", 224: "200.00" },
    ]);
  });

  it("gives 470 with fees, which stay out of the ratio", () => {
    expect(reportOf(2024, OFFICIAL.fees).columns).toMatchObject([
      { 212: "12000.00", 214: "30.00", 215: "2970.00", 217: "3000.00", 224: "470.00" },
    ]);
  });
});

describe("what is a sale", () => {
  it("takes a soulte paid off the price, and adds it to the cost", () => {
    const cash = { ...amount("150 EUR"), direction: "paid" } as const;
    const swap = entry("2024-03-10", "swap", { sent: "1 BTC", received: "3 ETH", cash });
    const entries = [BOUGHT, swap, sell("2024-08-10", "3 ETH", "1400 EUR")];
    const expected = [
      { 212: "1200.00", 213: "1350.00", 216: "-150.00", 217: "1200.00", 224: "200.00" },
      { 220: "2350.00", 221: "1000.00", 222: "0.00", 224: "50.00" },
    ];
    for (const price of [typed("2024-03-10", "ETH", "450"), typed("2024-03-10", "BTC", "1200")]) {
      expect(reportOf(2024, entries, { typed: [price] }).columns).toMatchObject(expected);
    }
  });

  it("defers swaps of coins, stablecoins included, and ignores currencies", () => {
    const report = reportOf(2024, [
      BOUGHT,
      entry("2024-02-01", "swap", { sent: "1 BTC", received: "5000 USDT" }),
      entry("2024-02-02", "swap", { sent: "100 EUR", received: "110 USD" }),
      entry("2024-02-03", "spend", { sent: "50 EUR" }),
      sell("2024-03-01", "2500 USDT", "2300 EUR"),
    ]);
    expect(report.gains).toEqual(["1800.00"]);
  });

  it("taxes a payment, and neither a gift nor a reward", () => {
    const report = reportOf(2024, [
      BOUGHT,
      entry("2024-02-01", "reward", { received: "0.5 BTC", worth: "900 EUR" }),
      entry("2024-02-02", "gift", { sent: "0.25 BTC" }),
      entry("2024-03-01", "spend", { sent: "0.25 BTC", worth: "500 EUR" }),
    ]);
    expect(report.columns).toMatchObject([{ 212: "2500.00", 220: "1000.00", 224: "300.00" }]);
  });

  it("counts a fee paid in the coin once", () => {
    const sale = sell("2024-03-01", "0.8 BTC", "1600 EUR", { fee: "0.2 BTC" });
    expect(reportOf(2024, [BOUGHT, sale]).columns).toMatchObject([
      { 212: "2000.00", 213: "2000.00", 214: "400.00", 218: "1600.00", 224: "600.00" },
    ]);
  });

  it("values the whole of every portfolio, and the coin sold at the sale's own price", () => {
    const other = buy("2024-01-11", "2 ETH", "1000 EUR", { portfolioId: "other" });
    const prices = [typed("2024-03-01", "ETH", "1000"), typed("2024-03-01", "BTC", "99999")];
    const entries = [BOUGHT, other, sell("2024-03-01", "0.5 BTC", "1000 EUR")];
    expect(reportOf(2024, entries, { typed: prices }).columns).toMatchObject([
      { 212: "4000.00", 224: "500.00" },
    ]);
  });

  it("converts dollars at the rate of each operation's day", () => {
    const rates = { timesMs: [at("2024-01-09"), at("2024-02-29")], prices: [1.25, 1.1] };
    const entries = [
      buy("2024-01-10", "1 BTC", "1000 USD", { fee: "25 USD" }),
      sell("2024-03-01", "1 BTC", "2200 USD", { fee: "11 USD" }),
    ];
    expect(reportOf(2024, entries, { rates }).columns).toMatchObject([
      { 213: "2000.00", 214: "10.00", 220: "820.00", 224: "1170.00" },
    ]);
  });

  it("declares in all what came out less what went in, once everything is sold", () => {
    const step = fc.record({
      isBuy: fc.boolean(),
      coins: fc.integer({ min: 1, max: 50 }),
      euros: fc.integer({ min: 10, max: 9000 }),
      fee: fc.integer({ min: 1, max: 9 }),
    });
    const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      let [held, cash] = [1, -1000];
      const entries = steps.map(({ isBuy, coins, euros, fee }, index) => {
        const details = { timeMs: at("2024-02-01") + index * DAY_MS, fee: `${fee} EUR` };
        const buys = isBuy || coins >= held;
        held += buys ? coins : -coins;
        cash += (buys ? -euros : euros) - fee;
        return (buys ? buy : sell)("2024-02-01", `${coins} BTC`, `${euros} EUR`, details);
      });
      const last = sell("2024-12-01", `${held} BTC`, "700 EUR");
      const report = reportOf(2024, [last, ...entries.toReversed(), BOUGHT]);
      expect(report.netGain).toBe((cash + 700).toFixed(2));
    });
    fc.assert(property);
  });
});

describe("the year", () => {
  it("is Paris's, and has its own rate", () => {
    const entries = [BOUGHT, sell("2024-12-31T23:30Z", "1 BTC", "2000 EUR")];
    expect(reportOf(2024, entries)).toMatchObject({ saleCount: 0, exempt: true, tax: "0.00" });
    expect(reportOf(2025, entries)).toMatchObject({ netGain: "1000.00", tax: "314.00" });
    expect(reportOf(2031, entries).rate).toMatchObject({ total: "0.314", certainty: "assumed" });
  });

  it.each([
    ["315 EUR", true, "0", "0.00"],
    ["315.01 EUR", false, "205", "61.50"],
  ])("is exempt up to 305 € of sales net of fees: %s", (price, exempt, box3AN, tax) => {
    const sale = sell("2024-03-01", "0.1 BTC", price, { fee: "10 EUR" });
    expect(reportOf(2024, [BOUGHT, sale])).toMatchObject({ exempt, box3AN, tax });
  });

  it("puts a loss in 3BN, and carries the cost forward but not the loss", () => {
    const entries = [
      BOUGHT,
      sell("2024-03-01", "0.5 BTC", "400 EUR"),
      sell("2025-03-01", "0.5 BTC", "1500 EUR"),
    ];
    expect(reportOf(2024, entries)).toMatchObject({ box3AN: "0", box3BN: "100", tax: "0.00" });
    expect(reportOf(2025, entries)).toMatchObject({ box3AN: "1000", columns: [{ 221: "500.00" }] });
  });
});
