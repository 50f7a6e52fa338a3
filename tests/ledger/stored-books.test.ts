import { beforeAll, describe, expect, it } from "vitest";
import { commit } from "~/services/commit.server";
import { createEntry } from "~/services/ledger/change-entry.server";
import { readEntries } from "~/services/ledger/read-entries.server";
import { refreshBooks, touchBooks } from "~/services/ledger/refresh-books.server";
import { insertEntries } from "~/services/ledger/rows.server";
import { storeEuroRates } from "~/services/markets/store-rates.server";
import { readHoldings } from "~/services/portfolio/read.server";
import { register } from "../support/accounts";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";
import { dailyCandles, memberContext } from "./member";
import { amount, buy, entry, onDay, swap } from "./story";

const site = useSite();

beforeAll(async () => {
  await storeSeries(site, "BTC-USDT", dailyCandles([100, 200, 300]));
});

async function newMember() {
  const { ctx, portfolioId } = await memberContext(site, await register(site));
  const owner = { userId: ctx.actor.id, portfolioId, importId: null };
  return {
    ctx,
    owner,
    write: (entries, changes = {}) =>
      commit(ctx, [insertEntries(ctx.db, { ...owner, ...changes }, entries), touchBooks(ctx)]),
    async holdings(query = {}) {
      const before = ctx.usage.roundTrips;
      const { holdings } = await readHoldings(ctx, query);
      const held = Object.fromEntries(holdings.map((holding) => [holding.asset, holding]));
      return { ...held, roundTrips: ctx.usage.roundTrips - before };
    },
  };
}

describe("stored entries", () => {
  it("come back as they were written", async () => {
    const { ctx, owner, write } = await newMember();
    const written = swap(0, "1 BTC", "0.000000000000000001 ETH", {
      portfolioId: owner.portfolioId,
      fee: "1 EUR",
      worth: "600 EUR",
      cash: { ...amount("150 EUR"), direction: "paid" },
      note: `l'"été" \\ 🚀`,
      answer: { kind: "gift" },
    });
    await write([written]);
    expect(await readEntries(ctx.db, owner)).toEqual([written]);
  });

  it("are all read once, beyond the size of a slice", async () => {
    const { ctx, owner, write } = await newMember();
    await write(Array.from({ length: 15_010 }, (_, index) => buy(index % 3, "1 BTC", "1 USD")));
    const ids = (await readEntries(ctx.db, owner)).map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([15_010, 15_010]);
  });
});

describe("stored books", () => {
  it("are read in one round trip, empty or not", async () => {
    const { ctx, write, holdings } = await newMember();
    expect(await holdings()).toEqual({ roundTrips: 1 });
    await write([buy(0, "2 BTC", "200 USD")]);
    await refreshBooks(ctx);
    expect(await holdings()).toMatchObject({ BTC: { value: "600" }, roundTrips: 1 });
  });

  it("catch up with a write whose refresh never ran", async () => {
    const { ctx, write, holdings } = await newMember();
    await write([buy(0, "2 BTC", "200 USD")]);
    await refreshBooks(ctx);
    await write([buy(1, "1 BTC", "200 USD")]);
    expect(await holdings()).toMatchObject({ BTC: { quantity: "3" } });
    expect(await holdings()).toMatchObject({ BTC: { quantity: "3" }, roundTrips: 1 });
  });

  it("lose nothing to concurrent writers", async () => {
    const { ctx, owner, holdings } = await newMember();
    const typed = { kind: "deposit", time: "2024-01-01", account: "Kraken", receivedAsset: "USD" };
    const input = { ...typed, portfolio: owner.portfolioId, receivedQuantity: "1" };
    await Promise.all(Array.from({ length: 8 }, () => createEntry(ctx, input)));
    expect(await holdings()).toMatchObject({ USD: { quantity: "8" }, roundTrips: 1 });
  });

  it("take in past prices that arrive later, and are not rebuilt for a new day's", async () => {
    const { ctx, write, holdings } = await newMember();
    await write([entry(1, "reward", { received: "1 DOT" })]);
    await refreshBooks(ctx);
    expect(await holdings()).toMatchObject({ DOT: { averageCost: null } });
    await storeSeries(site, "DOT-USD", dailyCandles([5, 6, 7]));
    expect(await holdings()).toMatchObject({ DOT: { averageCost: "6", value: "7" } });
    await storeSeries(site, "DOT-USD", dailyCandles([5, 6, 7, 8]));
    expect(await holdings()).toMatchObject({ DOT: { value: "8" }, roundTrips: 1 });
  });

  it("exist in the other currency too", async () => {
    const { write, holdings } = await newMember();
    await write([buy(0, "1 BTC", "100 USD")]);
    const rates = [{ dayMs: onDay(0, 0), usdPerEur: 1.25 }];
    await storeEuroRates(await site.system(), { source: "ecb", rates });
    const inEuros = { BTC: { averageCost: "80", value: "240" } };
    expect(await holdings({ currency: "EUR" })).toMatchObject(inEuros);
    expect(await holdings({ currency: "EUR" })).toMatchObject({ ...inEuros, roundTrips: 1 });
  });
});
