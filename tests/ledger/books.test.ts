import { describe, expect, it } from "vitest";
import { amount, buy, deposit, entry, exactly, market, onDay, read, sell, swap } from "./story";

describe("a trader who buys and sells", () => {
  it("pays the weighted average, fees included, and gains the difference", () => {
    const { held, totals } = read(
      [
        buy(0, "1 BTC", "20000 EUR", { fee: "20 EUR" }),
        buy(1, "1 BTC", "40000 EUR", { fee: "40 EUR" }),
        sell(2, "0.5 BTC", "25000 EUR", { fee: "25 EUR" }),
      ],
      market({ "BTC-EUR": [20000, 40000, 50000] }),
    );
    expect(held.BTC).toMatchObject({ quantity: "1.5", averageCost: "30030", value: "75000" });
    expect(totals).toEqual({
      value: exactly("99975"),
      cash: exactly("24975"),
      fees: exactly("85"),
      gains: { realised: exactly("9960"), unrealised: exactly("29955") },
    });
  });

  it("starts afresh after selling everything", () => {
    const { held, totals } = read([
      buy(0, "3 ETH", "1000 EUR"),
      sell(1, "1 ETH", "500 EUR"),
      sell(2, "2 ETH", "1000 EUR"),
      buy(3, "1 ETH", "3000 EUR"),
    ]);
    expect(held.ETH.averageCost).toBe("3000");
    expect(totals.gains.realised).toEqual(exactly("500"));
  });

  it("is left with exactly nothing after 0.1 + 0.2 - 0.3", () => {
    const story = [buy(0, "0.1 BTC", "1 EUR"), buy(1, "0.2 BTC", "2 EUR")];
    expect(read([...story, sell(2, "0.3 BTC", "3 EUR")]).held.BTC).toBeUndefined();
  });

  it("keeps the eighteenth decimal of a trillion coins", () => {
    const { held } = read([
      buy(0, "1000000000000 PEPE", "10 EUR"),
      buy(1, "0.000000000000000001 PEPE", "1 EUR"),
    ]);
    expect(held.PEPE.quantity).toBe("1000000000000.000000000000000001");
  });

  it("sells in the second of a purchase without going below zero", () => {
    const books = read([sell(0, "1 SOL", "110 EUR"), buy(0, "1 SOL", "100 EUR")]);
    expect(books.overdrafts).toEqual([]);
    expect(books.totals.gains.realised).toEqual(exactly("10"));
  });

  it("follows a chain of swaps made in one second", () => {
    const { held, overdrafts } = read([
      buy(0, "1 SOL", "100 EUR"),
      swap(1, "200 ADA", "20 DOT", { worth: "120 EUR" }),
      swap(1, "1 SOL", "200 ADA", { worth: "120 EUR" }),
    ]);
    expect(overdrafts).toEqual([]);
    expect(held.DOT.averageCost).toBe("6");
  });

  it("has a cost in dollars at the rate of each purchase's day", () => {
    const rates = { timesMs: [onDay(0, 0), onDay(10, 0)], prices: [1.1, 1.2] };
    const story = [buy(2, "1 BTC", "1000 EUR"), buy(10, "1 BTC", "1000 EUR")];
    expect(read(story, market({}, { rates }), { currency: "USD" }).held.BTC.averageCost).toBe(
      "1150",
    );
  });
});

describe("a fee", () => {
  it("in the coin that is sent leaves exactly once", () => {
    const { held, balances, totals } = read([
      buy(0, "2 ETH", "2000 EUR"),
      entry(1, "transfer", { sent: "1 ETH", fee: "0.01 ETH", toAccount: "Ledger" }),
    ]);
    expect(balances).toEqual({ Kraken: ["0.99 ETH"], Ledger: ["1 ETH"] });
    expect(held.ETH).toMatchObject({ quantity: "1.99", averageCost: "1000" });
    expect(totals.gains.realised).toEqual(exactly("0"));
  });

  it("in the coin that is bought raises its cost, and needs no market price", () => {
    const { held, totals } = read([buy(0, "1 BTC", "999 EUR", { fee: "0.001 BTC" })]);
    expect(held.BTC).toMatchObject({ quantity: "0.999", averageCost: "1000" });
    expect(totals.fees).toEqual(exactly("0.999"));
  });

  it("in the coin that is sold lowers the gain", () => {
    const story = [buy(0, "2 SOL", "200 EUR"), sell(1, "1 SOL", "150 EUR", { fee: "0.1 SOL" })];
    const { held, totals } = read(story);
    expect(held.SOL.quantity).toBe("0.9");
    expect(totals.gains.realised).toEqual(exactly("40"));
  });

  it("in a third coin sells that coin at its price, or passes its cost on", () => {
    const story = [buy(0, "1 BNB", "200 EUR"), buy(1, "1 BTC", "1000 EUR", { fee: "0.1 BNB" })];
    const priced = read(story, market({ "BNB-EUR": [200, 300] }));
    expect(priced.held.BTC.averageCost).toBe("1030");
    expect(priced.totals.gains.realised).toEqual(exactly("10"));
    const unpriced = read(story);
    expect(unpriced.held.BTC.averageCost).toBe("1020");
    expect(unpriced.totals.fees).toEqual({ known: "0", unknownCount: 1 });
  });
});

describe("a swap", () => {
  it("is valued by its stablecoin rather than by the day's close", () => {
    const story = [buy(0, "500 USDT", "500 USD"), swap(1, "500 USDT", "2 SOL")];
    const books = read(story, market({ "SOL-USD": [1, 1] }), { currency: "USD" });
    expect(books.held.SOL.averageCost).toBe("250");
  });

  it.each([
    ["received", "250", "150"],
    ["paid", "-50", undefined],
  ])("counts a cash balance that is %s", (direction, gain, euros) => {
    const cash = { ...amount("150 EUR"), direction };
    const { held, totals } = read([
      buy(0, "1 BTC", "500 EUR"),
      swap(1, "1 BTC", "6 ETH", { worth: "600 EUR", cash }),
    ]);
    expect(totals.gains.realised).toEqual(exactly(gain));
    expect(held.ETH.averageCost).toBe("100");
    expect(held.EUR?.quantity).toBe(euros);
  });
});

describe("a purchase by card", () => {
  it("leaves no negative euros, and says what was supposed", () => {
    const books = read([deposit(0, "300 EUR"), buy(1, "1 ETH", "1000 EUR", { fee: "15 EUR" })]);
    expect(books.balances).toEqual({ Kraken: ["1 ETH"] });
    expect(books.overdrafts).toEqual([]);
    expect(books.impliedDeposits).toEqual([amount("715 EUR")]);
  });

  it("is not paid twice when the exchange lists the payment just after it", () => {
    const payment = deposit(0, "1000 EUR", { timeMs: onDay(0) + 4000 });
    const books = read([buy(0, "1 ETH", "1000 EUR"), payment, deposit(5, "50 EUR")]);
    expect(books.balances).toEqual({ Kraken: ["1 ETH", "50 EUR"] });
    expect(books.impliedDeposits).toEqual([]);
  });
});

describe("what cannot be known", () => {
  it("is the value of a delisted coin, until its price is typed", () => {
    const story = [buy(0, "100 LUNC", "50 EUR")];
    const before = read(story);
    expect(before.held.LUNC).toMatchObject({ value: null, unrealised: null, averageCost: "0.5" });
    expect(before.totals.value).toEqual({ known: "0", unknownCount: 1 });
    const typed = [{ asset: "LUNC", atMs: onDay(9), currency: "EUR", price: "0.00001462" }];
    expect(read(story, market({}, { typed })).held.LUNC.value).toBe("0.001462");
  });

  it("is the cost of coins from nowhere, until all of them are sold", () => {
    const story = [deposit(0, "1 BTC"), buy(1, "1 BTC", "100 EUR")];
    expect(read(story, market({ "BTC-EUR": [90, 100] })).held.BTC.averageCost).toBeNull();
    const later = read([...story, sell(2, "2 BTC", "500 EUR"), buy(3, "1 BTC", "300 EUR")]);
    expect(later.held.BTC.averageCost).toBe("300");
    expect(later.totals.gains.realised).toEqual({ known: "0", unknownCount: 1 });
  });

  it("is the cost of a reward on a day without a price, which is then asked for", () => {
    const story = [entry(5, "reward", { received: "2 DOT" })];
    expect(read(story).missingPrices).toEqual([{ asset: "DOT", dayCount: 1, timesMs: [onDay(5)] }]);
    expect(read(story).held.DOT.averageCost).toBeNull();
    expect(read(story, market({ "DOT-EUR": Array(9).fill(7) })).held.DOT.averageCost).toBe("7");
  });

  it("is the gain on more coins than were bought, which count in no total", () => {
    const story = [buy(0, "1 ETH", "100 EUR"), sell(1, "3 ETH", "600 EUR")];
    const { held, totals, overdrafts } = read(story, market({ "ETH-EUR": [100, 200] }));
    expect(held.ETH).toMatchObject({ quantity: "-2", value: null });
    expect(totals.value).toEqual(exactly("600"));
    expect(totals.gains.realised.unknownCount).toBe(1);
    expect(overdrafts).toEqual([
      { account: "Kraken", asset: "ETH", sinceMs: onDay(1), lowest: "-2" },
    ]);
  });

  it("is any gain, or any cost that needs a price, on a simulated market", () => {
    const { held, totals, isSimulated } = read(
      [buy(0, "1 BTC", "100 EUR"), entry(1, "reward", { received: "1 ETH" })],
      market({ "BTC-EUR": [100, 200], "ETH-EUR": [5, 5] }, { isSimulated: true }),
    );
    expect({ isSimulated, gains: totals.gains }).toEqual({ isSimulated: true, gains: null });
    expect(held.BTC).toMatchObject({ value: "200", averageCost: "100", unrealised: null });
    expect(held.ETH.averageCost).toBeNull();
  });
});
