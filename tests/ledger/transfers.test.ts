import { describe, expect, it } from "vitest";
import { UNEXPLAINED } from "~/domain/books/snapshot";
import { OWN_WALLET, settle } from "~/domain/ledger/settle";
import { amount, buy, deposit, exactly, market, onDay, read, withdraw } from "./story";

const bought = buy(0, "1 BTC", "30000 EUR");
const doubled = market({ "BTC-EUR": [30000, 60000, 60000, 60000] });
const onLedger = { account: "Ledger", timeMs: onDay(1, 19) };

describe("coins bought at 30,000 that move when worth 60,000", () => {
  it("keep their cost, and are no sale", () => {
    const books = read([bought, withdraw(1, "1 BTC"), deposit(1, "1 BTC", onLedger)], doubled);
    expect(books.balances).toEqual({ Kraken: [], Ledger: ["1 BTC"] });
    expect(books.held.BTC.averageCost).toBe("30000");
    expect(books.totals.gains.realised).toEqual(exactly("0"));
    expect(books.questionCount).toBe(0);
  });

  it.each([
    ["listed", withdraw(1, "0.999 BTC", { fee: "0.001 BTC" })],
    ["left in the amount", withdraw(1, "1 BTC")],
  ])("lose once a network fee that is %s", (_, withdrawal) => {
    const books = read([bought, withdrawal, deposit(1, "0.999 BTC", onLedger)], doubled);
    expect(books.balances).toEqual({ Kraken: [], Ledger: ["0.999 BTC"] });
    expect(books.held.BTC.averageCost).toBe("30000");
    expect(books.totals.fees).toEqual(exactly("60"));
  });

  it("take their cost to another portfolio", () => {
    const story = [bought, withdraw(1, "0.4 BTC"), deposit(1, "0.4 BTC", { portfolioId: "vault" })];
    expect(read(story).held.BTC.quantity).toBe("0.6");
    const vault = read(story, doubled, { portfolioId: "vault" });
    expect(vault.held.BTC).toMatchObject({ quantity: "0.4", averageCost: "30000" });
    expect(vault.performance.timeWeightedReturn).toBeCloseTo(0);
  });

  it("have an unknown cost where only their arrival is known", () => {
    const books = read([deposit(1, "1 BTC", onLedger)], doubled);
    expect(books.held.BTC).toMatchObject({ averageCost: null, value: "60000" });
    expect(books.questionCount).toBe(1);
  });

  it("still count as held where only their departure is known", () => {
    const books = read([bought, withdraw(1, "1 BTC")], doubled);
    expect(books.balances).toEqual({ Kraken: [], [UNEXPLAINED]: ["1 BTC"] });
    expect(books.totals.value).toEqual(exactly("60000"));
    expect(books.questionCount).toBe(1);
  });
});

describe("matching", () => {
  it.each([
    ["another coin", deposit(1, "1 ETH", onLedger)],
    ["more than was sent", deposit(1, "1.001 BTC", onLedger)],
    ["far less than was sent", deposit(1, "0.9 BTC", onLedger)],
    ["the same account", deposit(2, "1 BTC")],
    ["four days later", deposit(5, "1 BTC", { account: "Ledger" })],
    ["the day before", deposit(0, "1 BTC", { account: "Ledger" })],
    ["a declared gift", deposit(1, "1 BTC", { ...onLedger, answer: { kind: "gift" } })],
  ])("leaves out %s", (_, other) => {
    expect(settle([withdraw(1, "1 BTC"), other]).transfers).toEqual([]);
  });

  it("joins coins that leave and reach one account in the same second, as ETH2 did", () => {
    const books = read([buy(0, "1 ETH", "2000 EUR"), withdraw(1, "1 ETH"), deposit(1, "1 ETH")]);
    expect([books.balances, books.questionCount]).toEqual([{ Kraken: ["1 ETH"] }, 0]);
    expect([books.held.ETH.averageCost, books.overdrafts]).toEqual(["2000", []]);
  });

  it("joins the two sides of files that name no account, unless the deposit came first", () => {
    const out = withdraw(1, "1 BTC", { account: "Koinly" });
    const arrival = (hour) =>
      deposit(1, "0.999 BTC", { account: "Koinly", timeMs: onDay(1, hour) });
    const { held } = read([{ ...bought, account: "Koinly" }, out, arrival(19)]);
    expect(held.BTC).toMatchObject({ quantity: "0.999", averageCost: "30000" });
    expect(settle([out, arrival(17)]).transfers).toEqual([]);
  });

  it("forgives a file whose clock is two hours early", () => {
    const early = deposit(1, "1 BTC", { account: "Ledger", timeMs: onDay(1, 16) });
    expect(settle([withdraw(1, "1 BTC"), early]).transfers).toHaveLength(1);
  });

  it("gives each deposit to the withdrawal closest in amount, and only once", () => {
    const [large, small] = [withdraw(1, "1.02 BTC"), withdraw(1, "1 BTC")];
    const { transfers, questions } = settle([large, small, deposit(1, "0.9995 BTC", onLedger)]);
    expect(transfers.map(({ withdrawal }) => withdrawal)).toEqual([small]);
    expect(questions).toEqual([large]);
  });

  it("asks nothing about euros", () => {
    expect(settle([deposit(0, "100 EUR"), withdraw(9, "50 EUR")]).questions).toEqual([]);
  });
});

describe("a withdrawal that the member says was", () => {
  const answered = (kind, worth?) => withdraw(1, "0.5 BTC", { answer: { kind, worth } });

  it("to their own wallet is still held, and comes back with its cost", () => {
    const story = [bought, answered("own-wallet")];
    expect(read(story).balances[OWN_WALLET]).toEqual(["0.5 BTC"]);
    const back = deposit(90, "0.5 BTC", { account: "Binance", answer: { kind: "own-wallet" } });
    const { held, questionCount } = read([...story, back]);
    expect(held.BTC).toMatchObject({ quantity: "1", averageCost: "30000" });
    expect(questionCount).toBe(0);
  });

  it("to their own wallet is not counted twice once that wallet is imported", () => {
    const story = [bought, answered("own-wallet"), deposit(1, "0.5 BTC", onLedger)];
    expect(read(story).balances).toEqual({ Kraken: ["0.5 BTC"], Ledger: ["0.5 BTC"] });
  });

  it("a payment is a sale, at the amount given or else at the day's price", () => {
    const gain = (answer) => read([bought, answer], doubled).totals.gains.realised.known;
    expect(gain(answered("payment"))).toBe("15000");
    expect(gain(answered("payment", amount("20000 EUR")))).toBe("5000");
  });

  it("a gift leaves without a gain", () => {
    const { held, totals } = read([bought, answered("gift")], doubled);
    expect(held.BTC).toMatchObject({ quantity: "0.5", averageCost: "30000" });
    expect(totals.gains.realised).toEqual(exactly("0"));
  });
});

describe("a deposit that the member says was", () => {
  it("a purchase has that cost, and takes nothing from the account's euros", () => {
    const answer = { kind: "purchase", worth: amount("8000 EUR") };
    const { held } = read([deposit(0, "100 EUR"), deposit(1, "1 BTC", { answer })]);
    expect([held.BTC.averageCost, held.EUR.quantity]).toEqual(["8000", "100"]);
  });

  it("a gift costs what it was worth, and is no performance", () => {
    const books = read([deposit(1, "1 BTC", { answer: { kind: "gift" } })], doubled);
    expect(books.held.BTC.averageCost).toBe("60000");
    expect(books.performance.timeWeightedReturn).toBeCloseTo(0);
  });

  it("from a wallet that nothing was seen to enter has an unknown cost", () => {
    const books = read([deposit(1, "1 BTC", { answer: { kind: "own-wallet" } })]);
    expect([books.held.BTC.averageCost, books.questionCount]).toEqual([null, 0]);
  });
});
