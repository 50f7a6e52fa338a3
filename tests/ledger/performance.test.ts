import { describe, expect, it } from "vitest";
import { buy, deposit, entry, market, read, sell, withdraw } from "./story";

describe("the time-weighted return", () => {
  it("follows the coin, whatever the size and timing of the purchases", () => {
    const prices = market({ "ETH-EUR": [100, 200, 200, 150] });
    const story = [buy(0, "1 ETH", "100 EUR"), buy(2, "50 ETH", "10000 EUR")];
    const { performance, totals } = read(story, prices);
    expect(performance.timeWeightedReturn).toBeCloseTo(0.5);
    expect(totals.gains.unrealised.known).toBe("-2450");
  });

  it("ignores withdrawals, and a spell with nothing held", () => {
    const story = [
      deposit(0, "100 EUR"),
      buy(0, "1 ETH", "100 EUR"),
      sell(1, "1 ETH", "110 EUR"),
      withdraw(1, "110 EUR"),
      buy(3, "1 ETH", "500 EUR"),
    ];
    const { performance } = read(story, market({ "ETH-EUR": [100, 110, 300, 500, 550] }));
    expect(performance.timeWeightedReturn).toBeCloseTo(0.21);
  });

  it("counts rewards and fees", () => {
    const prices = market({ "ETH-EUR": [100, 100, 100] });
    const story = [buy(0, "10 ETH", "1000 EUR"), entry(1, "reward", { received: "2 ETH" })];
    expect(read(story, prices).performance.timeWeightedReturn).toBeCloseTo(0.2);
    const withFee = [...story, entry(2, "fee", { fee: "1 ETH" })];
    expect(read(withFee, prices).performance.timeWeightedReturn).toBeCloseTo(0.1);
  });

  it("takes neither a coin without a price for a loss, nor its first price for a gain", () => {
    const prices = market({
      "ETH-EUR": [100, 100, 100, 100, 100],
      "NEW-EUR": [null, null, null, null, 9],
    });
    const story = [
      deposit(0, "1000 EUR"),
      buy(0, "1 ETH", "100 EUR"),
      buy(1, "100 NEW", "500 EUR"),
    ];
    const { performance } = read(story, prices);
    expect(performance.timeWeightedReturn).toBeCloseTo(0);
    expect(performance.leftOut).toEqual(["NEW"]);
  });

  it("takes the sale of coins that were never bought for no gain", () => {
    const story = [deposit(0, "100 EUR"), sell(1, "5 ETH", "500 EUR")];
    const { performance } = read(story, market({ "ETH-EUR": [100, 100, 100] }));
    expect(performance.timeWeightedReturn).toBeCloseTo(0);
  });

  it("is unknown when nothing has a price", () => {
    const { performance } = read([buy(0, "1 LUNC", "100 EUR")]);
    expect(performance.timeWeightedReturn).toBeNull();
    expect(performance.points.every(({ value }) => value === null)).toBe(true);
  });

  it("over a period starts from what was held on its eve", () => {
    const prices = market({ "ETH-EUR": [100, 200, 220, 300], "BTC-EUR": [5, 10, 20, 30] });
    const { performance } = read([buy(0, "1 ETH", "100 EUR")], prices, { dayCount: 2 });
    expect(performance.timeWeightedReturn).toBeCloseTo(0.5);
    expect(performance.points.at(-1)).toMatchObject({ netDeposits: 200, inBitcoin: 600 });
  });
});

describe("the curve", () => {
  const story = [buy(0, "1 ETH", "100 EUR"), buy(1, "1 ETH", "100 EUR")];
  const ether = { "ETH-EUR": [100, 100, 120] };

  it("ends on the total, beside the same deposits put in bitcoin", () => {
    const { performance, totals } = read(story, market({ ...ether, "BTC-EUR": [10, 20, 40] }));
    expect(performance.points.map(({ value }) => value)).toEqual([100, 200, 240]);
    expect(totals.value.known).toBe("240");
    expect(performance.points.at(-1)).toMatchObject({ netDeposits: 200, inBitcoin: 600 });
  });

  it("has no comparison when a deposit predates bitcoin's history", () => {
    const { performance } = read(story, market({ ...ether, "BTC-EUR": [null, null, 40] }));
    expect(performance.points.at(-1).inBitcoin).toBeNull();
  });
});
