import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { keepBooks } from "~/domain/books/keep-books";
import { Decimal, ZERO } from "~/domain/ledger/decimal";
import { ANSWERS } from "~/domain/ledger/entry";
import { settle } from "~/domain/ledger/settle";
import { createPriceBook } from "~/domain/prices/price-book";
import { amount, buy, deposit, entry, market, read, sell, swap, withdraw } from "./story";

fc.configureGlobal({ seed: 1 });

const data = market({ "BTC-EUR": [3, 5, 4, 7, 6], "ETH-EUR": [2, 1, 3, 2, 4] });
const prices = createPriceBook(data);

// Few values, so that times and amounts often collide.
const day = fc.integer({ min: 0, max: 3 });
const quantity = fc.constantFrom("0.1", "0.98", "1", "3");
const of = (...assets) => fc.tuple(quantity, fc.constantFrom(...assets)).map((p) => p.join(" "));
const [coin, euros] = [of("BTC", "ETH"), of("EUR")];
const place = fc.record({
  account: fc.constantFrom("Kraken", "Ledger"),
  portfolioId: fc.constantFrom("main", "vault"),
  fee: fc.option(of("BTC", "ETH", "EUR"), { nil: undefined }),
});
const answer = fc.option(
  fc.record({ kind: fc.constantFrom(...ANSWERS), worth: euros.map(amount) }),
  { nil: undefined, freq: 2 },
);
const made = (make, ...parts) => fc.tuple(day, ...parts).map((values) => make(...values));

const trades = [
  made(buy, coin, euros, place),
  made(sell, coin, euros, place),
  made(swap, of("BTC"), of("ETH"), place),
  made(swap, of("ETH"), of("BTC"), place),
];
const anyEntry = fc.oneof(
  ...trades,
  made((d, a, p, said) => deposit(d, a, { ...p, answer: said }), of("BTC", "EUR"), place, answer),
  made((d, a, p, said) => withdraw(d, a, { ...p, answer: said }), of("BTC", "EUR"), place, answer),
  made((d, received, p) => entry(d, "reward", { received, ...p }), coin, place),
);
const ledger = fc.array(anyEntry, { maxLength: 30, size: "max" });
const booksOf = (entries) => Object.fromEntries(keepBooks(settle(entries), prices, "EUR"));

describe("whatever the entries", () => {
  it("their order and their ids change nothing", () => {
    const shuffled = ledger.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(shuffled, ([entries, others]) => {
        const renamed = others.map((other, index) => ({ ...other, id: String(index) }));
        expect(booksOf(renamed)).toEqual(booksOf(entries));
      }),
    );
  });

  it("the accounts add up to the holdings, and no currency is below zero", () => {
    fc.assert(
      fc.property(ledger, (entries) => {
        for (const { snapshot } of Object.values(booksOf(entries))) {
          const balances = snapshot.accounts.flatMap((account) => account.balances);
          for (const { asset, quantity: held } of snapshot.positions) {
            const own = balances.filter((balance) => balance.asset === asset);
            expect(own.reduce((sum, b) => sum.plus(b.quantity), ZERO).toFixed()).toBe(held);
          }
          expect(balances.filter((b) => b.asset === "EUR" && Number(b.quantity) < 0)).toEqual([]);
        }
      }),
    );
  });

  it("the gains of trading are the value less the money put in", () => {
    const stock = [buy(-1, "500 BTC", "1000 EUR"), buy(-1, "500 ETH", "700 EUR")];
    fc.assert(
      fc.property(fc.array(fc.oneof(...trades)), (entries) => {
        const own = entries.map((e) => ({ ...e, portfolioId: "main", account: "Kraken" }));
        const { totals, impliedDeposits } = read([...stock, ...own], data);
        const { realised, unrealised } = totals.gains;
        const profit = new Decimal(totals.value.known).minus(impliedDeposits[0].quantity);
        expect(profit.minus(realised.known).minus(unrealised.known).abs().lt("1e-20")).toBe(true);
      }),
    );
  });
});
