import { describe, expect, it } from "vitest";
import { findFiledProblem } from "~/domain/tax/filed-form";
import { custodyOf } from "~/domain/tax/platforms";
import { isProvisional } from "~/domain/tax/report";
import { at, buy, entry, reportOf, sell, typed } from "./books";

const BITCOIN = buy("2024-01-10", "1 BTC", "1000 EUR");
const BOTH = [BITCOIN, buy("2024-01-11", "1 ETH", "1000 EUR")];

describe("a missing price", () => {
  const entries = [...BOTH, sell("2024-03-01", "0.5 BTC", "1000 EUR")];

  it("leaves unknown what depends on it, in later years too", () => {
    const later = [...entries, sell("2025-03-01", "0.1 BTC", "900 EUR")];
    const report = reportOf(2025, later, { typed: [typed("2025-03-01", "ETH", "500")] });
    expect(report).toMatchObject({ netGain: null, box3AN: null, tax: null, exempt: false });
    expect(report.columns).toMatchObject([{ 212: "5000.00", 220: "2000.00", 221: null }]);
    expect(report.missing).toEqual([{ asset: "ETH", atMs: at("2024-03-01") }]);
  });

  it("is never taken from a simulated market", () => {
    const latest = { price: 2000, atMs: at("2024-03-01"), source: "kraken" } as const;
    const closes = { timesMs: [at("2024-03-01")], prices: [2000] };
    const markets = [{ base: "ETH", quote: "EUR", latest, closes }];
    expect(reportOf(2024, entries, { markets }).gains).toEqual(["500.00"]);
    expect(reportOf(2024, entries, { markets, isSimulated: true }).gains).toEqual([null]);
  });

  it("is asked for once a day, at a time that serves the whole day", () => {
    const sales = ["2024-02-29T23:05Z", "2024-03-01T22:55Z"].map((time) =>
      sell(time, "0.25 BTC", "500 EUR"),
    );
    const { missing } = reportOf(2024, [...BOTH, ...sales]);
    expect(missing).toHaveLength(1);
    const answers = missing.map((asked) => ({ ...typed("2024-03-01", "ETH", "2000"), ...asked }));
    expect(reportOf(2024, [...BOTH, ...sales], { typed: answers }).netGain).toBe("500.00");
  });

  it("is asked for once of a worthless token", () => {
    const later = [...entries, sell("2024-09-01", "0.25 BTC", "600 EUR")];
    const report = reportOf(2024, later, { typed: [typed("2024-03-01", "ETH", "0")] });
    expect([report.gains, report.missing]).toEqual([["0.00", "100.00"], []]);
  });

  it("stops mattering once everything has been sold", () => {
    const report = reportOf(2025, [
      ...BOTH,
      sell("2024-03-01", "1 BTC", "3000 EUR"),
      sell("2024-04-01", "1 ETH", "3000 EUR"),
      buy("2025-01-10", "1 SOL", "100 EUR"),
      sell("2025-02-10", "1 SOL", "400 EUR"),
    ]);
    expect(report.columns).toMatchObject([{ 220: "2100.00", 221: "2000.00", 224: "300.00" }]);
    expect(report.missing).toEqual([]);
  });

  it("does not hide that a small year owes nothing", () => {
    const report = reportOf(2024, [...BOTH, sell("2024-03-01", "0.1 BTC", "200 EUR")]);
    expect(report).toMatchObject({ netGain: null, exempt: true, tax: "0.00" });
  });

  it("may be a euro rate", () => {
    const inDollars = [BITCOIN, sell("2024-03-01", "1 BTC", "2000 USD")];
    const missing = [{ asset: "USD", atMs: at("2024-03-01") }];
    expect(reportOf(2024, inDollars)).toMatchObject({ exempt: null, tax: null, missing });
    const rate = typed("2024-03-01", "USD", "0.9");
    expect(reportOf(2024, inDollars, { typed: [rate] }).netGain).toBe("800.00");
  });
});

describe("a provisional report", () => {
  const sale = sell("2024-03-01", "0.5 BTC", "1000 EUR");
  const withdrawal = entry("2024-02-01", "withdrawal", { sent: "0.5 BTC" });

  it("counts coins withdrawn as held until the member explains", () => {
    const open = reportOf(2024, [BITCOIN, withdrawal, sale]);
    expect([open.gains, isProvisional(open.doubts)]).toEqual([["500.00"], true]);
    const given = reportOf(2024, [BITCOIN, { ...withdrawal, answer: { kind: "gift" } }, sale]);
    expect([given.gains, isProvisional(given.doubts)]).toEqual([["0.00"], false]);
    expect(reportOf(2023, [BITCOIN, withdrawal, sale]).doubts.unanswered).toBe(0);
  });

  it("gives a cost of zero to coins that were never bought, and says so", () => {
    expect(reportOf(2024, [sale])).toMatchObject({
      gains: ["1000.00"],
      doubts: { shortfalls: [{ asset: "BTC", timeMs: sale.timeMs }] },
    });
  });
});

describe("a filed 2086", () => {
  const lines = { line212: "1200", line213: "450", line216: "0", line220: "1000" };
  const filed = { day: "2024-03-10", ...lines, line221: "0", line222: "0" };
  const rest = sell("2025-08-10", "0.625 BTC", "1300 EUR");

  it("stands for the costs before it, so that a deposit of the coins is enough", () => {
    const held = entry("2024-03-10", "deposit", { received: "0.625 BTC" });
    expect(reportOf(2025, [held, rest], { filed })).toMatchObject({
      columns: [{ 220: "1000.00", 221: "375.00", 224: "675.00" }],
      doubts: { unanswered: 0, shortfalls: [] },
    });
  });

  it("counts a purchase made after its sale on the same day, and no earlier one", () => {
    const entries = [
      buy("2024-01-10", "1 BTC", "7777 USD"),
      sell("2024-03-10T09:00Z", "0.5 BTC", "450 EUR"),
      buy("2024-03-10T18:00Z", "0.125 BTC", "100 EUR"),
      rest,
    ];
    expect(reportOf(2025, entries, { filed }).columns).toMatchObject([{ 223: "725.00" }]);
    expect(reportOf(2024, entries, { filed }).filed).toBeNull();
  });

  it("carries a soulte", () => {
    const swap = { ...filed, line212: "750", line213: "600", line216: "150", line220: "500" };
    const { columns } = reportOf(2025, [sell("2025-01-10", "3 ETH", "800 EUR")], { filed: swap });
    expect(columns).toMatchObject([{ 220: "1250.00", 222: "150.00", 224: "200.00" }]);
  });

  it.each([
    [{}, null],
    [{ line213: "1201" }, "sale-above-portfolio"],
    [{ line216: "-451" }, "soulte-above-price"],
    [{ line221: "900", line222: "101" }, "cost-below-zero"],
  ])("is checked: %j", (change, problem) => {
    expect(findFiledProblem({ ...filed, ...change })).toBe(problem);
  });
});

describe("form 3916-bis", () => {
  it.each([
    ["Kraken Pro", "foreign"],
    ["Crypto.com", "foreign"],
    ["Coinhouse", "french"],
    ["Ledger Nano X", "wallet"],
    ["Trust Wallet", "wallet"],
    ["Coinbase Wallet", "unsure"],
    ["Compte de Léa", "unsure"],
  ])("takes %s for %s", (name, custody) => {
    expect(custodyOf(name)).toBe(custody);
  });

  it("lists idle accounts, and neither banks, own wallets nor accounts opened later", () => {
    const { accounts } = reportOf(2025, [
      BITCOIN,
      entry("2024-02-01", "withdrawal", { sent: "0.5 BTC", answer: { kind: "own-wallet" } }),
      entry("2025-02-01", "transfer", { sent: "90 EUR", account: "Banque", toAccount: "Bitvavo" }),
      buy("2026-01-10", "1 ETH", "1000 EUR", { account: "Bitpanda" }),
    ]);
    expect(accounts.map(({ name, wasUsedInYear }) => [name, wasUsedInYear])).toEqual([
      ["Bitvavo", true],
      ["Kraken", false],
    ]);
  });
});
