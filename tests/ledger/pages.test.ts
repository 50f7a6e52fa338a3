import { beforeAll, describe, expect, it } from "vitest";
import { createKey, registerAs, rows } from "../support/accounts";
import { callApi } from "../support/api";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";
import { dailyCandles } from "./member";

const site = useSite();
const DATA = "/dashboard/portfolio-data";

beforeAll(async () => {
  await storeSeries(site, "BTC-USDT", dailyCandles([30000, 40000, 60000]));
});

const PURCHASE = {
  time: "2024-01-01T19:00",
  account: "Kraken",
  received_quantity: "0,5",
  received_asset: "btc",
  sent_quantity: "15 000,00",
};

async function newTrader() {
  const account = await registerAs(site, "user");
  const { browser } = account;
  const key = await createKey(account, "write");
  const [{ id }] = (await callApi(site, key, "/portfolios")).body.data;

  async function send(method, path, body) {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const response = await fetch(`${site.url}/api/v1/portfolios/${path}`, {
      method,
      headers,
      body,
    });
    return { status: response.status, body: await response.json() };
  }

  return {
    ...account,
    key,
    portfolioId: id,
    send,
    fill: async (path, form, fields = {}) => browser.submit(await browser.get(path), form, fields),
    type: async (kind, fields) =>
      browser.submit(await browser.get(`${DATA}/entries/new?kind=${kind}`), "create-entry", fields),
    entries: async () => (await callApi(site, key, `/portfolios/${id}/entries`)).body.data,
    holdings: async () => (await callApi(site, key, `/portfolios/${id}/holdings`)).body.data,
  };
}

const plain = (page) => page.text.replace(/\s+/g, " ");
const roundTrips = (page) => /db;desc="(\d+)"/.exec(page.headers.get("server-timing"))[1];

describe("a trader who types their entries", () => {
  it("sees the same totals on the page and in the API, in two round trips", async () => {
    const trader = await newTrader();
    expect(plain(await trader.browser.get("/dashboard/portfolio"))).toContain("est vide");
    const list = await trader.type("buy", { ...PURCHASE, fee_quantity: "7,5" });
    expect(plain(list)).toContain("Kraken à jour au 1er janv. 2024");

    const page = await trader.browser.get("/dashboard/portfolio");
    for (const figure of ["30 000,00 $", "+14 992,50 $", "7,50 $", "+99,90 %", "30 015,00 $"]) {
      expect(plain(page)).toContain(figure);
    }
    expect([roundTrips(page), roundTrips(list)]).toEqual(["2", "2"]);
    expect(await trader.holdings()).toMatchObject([
      { asset: "BTC", quantity: "0.5", averageCost: "30015", value: "30000" },
    ]);
  });

  it("is told every mistake at once, and keeps what was typed", async () => {
    const trader = await newTrader();
    const wrong = { time: "2024-02-30T10:00", received_quantity: "1,234.5", sent_asset: "USDT" };
    const page = await trader.type("buy", { ...PURCHASE, ...wrong });
    for (const message of ["Saisissez une date", "par exemple 1 234,56", "saisissez un échange"]) {
      expect(plain(page)).toContain(message);
    }
    expect(page.html).toContain('value="1,234.5"');
    expect(await trader.entries()).toEqual([]);
  });

  it("finds an entry made just after midnight in Paris on that day", async () => {
    const trader = await newTrader();
    await trader.type("buy", { ...PURCHASE, time: "2024-01-01T00:10" });
    expect(await trader.entries()).toMatchObject([{ time: "2023-12-31T23:10:00Z" }]);
    const filtered = async (query) => plain(await trader.browser.get(`${DATA}?${query}`));
    expect(await filtered("from=2024-01-01&to=2024-01-01&asset=BTC")).toContain("2024 à 00:10");
    for (const query of ["to=2023-12-31", "kind=sell", "account=Ledger", "asset=ETH"]) {
      expect(await filtered(query)).toContain("Aucune opération ne correspond");
    }
  });

  it("edits one and deletes it, which nobody else can", async () => {
    const [trader, stranger] = [await newTrader(), await newTrader()];
    await trader.type("buy", PURCHASE);
    const [{ id }] = await trader.entries();
    const path = `${DATA}/entries/${id}`;
    expect((await stranger.browser.get(path)).status).toBe(404);
    expect((await stranger.send("DELETE", `${trader.portfolioId}/entries/${id}`)).status).toBe(404);
    const holdingsPath = `/portfolios/${trader.portfolioId}/holdings`;
    expect((await callApi(site, stranger.key, holdingsPath)).status).toBe(404);

    await trader.fill(path, "update-entry", { received_quantity: "0,6" });
    expect(await trader.holdings()).toMatchObject([{ quantity: "0.6", averageCost: "25000" }]);
    await trader.fill(path, "delete-entry");
    expect(await trader.holdings()).toEqual([]);
  });

  it("types the price of a coin that has none, and takes it back", async () => {
    const trader = await newTrader();
    await trader.type("buy", { ...PURCHASE, received_asset: "LUNC" });
    expect(plain(await trader.browser.get("/dashboard/portfolio"))).toContain("inconnu : LUNC");
    const refused = await trader.fill(`${DATA}/prices`, "type-prices", { price_0: "cher" });
    expect(plain(refused)).toContain("Saisissez un nombre");
    await trader.fill(`${DATA}/prices`, "type-prices", { price_0: "0,002" });
    expect(await trader.holdings()).toMatchObject([{ value: "0.001" }]);
    await trader.fill(`${DATA}/prices`, "delete-price");
    expect(await trader.holdings()).toMatchObject([{ value: null }]);

    await trader.fill(`${DATA}/prices`, "type-prices", { price_0: "0,00" });
    expect(await trader.holdings()).toMatchObject([{ value: "0" }]);
    const rate = await trader.fill(`${DATA}/prices`, "type-price", { asset: "EUR", price: "0" });
    expect(plain(rate)).toContain("Le prix de EUR ne peut pas être nul");
  });

  it("is led to euros when a euro purchase has no cost in dollars", async () => {
    const trader = await newTrader();
    await trader.type("buy", { ...PURCHASE, sent_asset: "EUR", time: "2015-01-01T19:00" });
    const page = await trader.browser.get("/dashboard/portfolio");
    expect(plain(page)).toContain("n'ont pas de prix de revient en dollars");
    const inEuros = plain(await trader.browser.submit(page, "set-currency"));
    expect(inEuros).toContain("30 000,00 €");
    expect(inEuros).not.toContain("n'ont pas de prix de revient en dollars");
  });

  it("opens a ticket in dollars on books kept in euros, without building them again", async () => {
    const trader = await newTrader();
    await trader.type("buy", { ...PURCHASE, sent_asset: "EUR", time: "2015-01-01T19:00" });
    await trader.fill("/dashboard/portfolio", "set-currency");
    await trader.type("buy", PURCHASE);
    expect(roundTrips(await trader.browser.get("/dashboard/ticket"))).toBe("2");
  });

  it("still reads everything once their plan has ended, and writes nothing", async () => {
    const trader = await newTrader();
    await trader.type("buy", PURCHASE);
    const form = await trader.browser.get(`${DATA}/entries/new`);
    await rows(site, "delete from entitlements where user_id = ?", trader.id);
    await trader.browser.submit(form, "create-entry", PURCHASE);
    expect(plain(await trader.browser.get(DATA))).toContain("Vos opérations sont conservées");
    expect(plain(await trader.browser.get("/dashboard/portfolio"))).toContain("30 000,00 $");
  });
});

describe("a trader whose withdrawals have no other side", () => {
  const FILE = `Date,Sent Amount,Sent Currency,Received Amount,Received Currency,Fee Amount,Fee Currency,Net Worth Amount,Net Worth Currency,Label,Description,TxHash
2024-01-01 18:00 UTC,30000,USD,1,BTC,,,,,,,
2024-01-02 18:00 UTC,0.1,BTC,,,,,,,,,
2024-01-03 18:00 UTC,0.2,BTC,,,,,,,,,`;
  const TRANSFERS = `${DATA}/transfers`;

  it("answers for all of them, changes one answer, and can still import again and undo", async () => {
    const trader = await newTrader();
    const importFile = async () =>
      (await trader.send("POST", `${trader.portfolioId}/imports`, FILE)).body.data.rows;
    expect(await importFile()).toMatchObject({ imported: 3 });
    expect(plain(await trader.browser.get("/dashboard/portfolio"))).toContain(
      "2 dépôts ou retraits",
    );

    const answered = await trader.fill(TRANSFERS, "answer-group");
    expect(plain(answered)).toContain("À expliquer (0)");
    expect(await trader.holdings()).toMatchObject([{ quantity: "1" }]);
    await trader.fill(`${TRANSFERS}?view=answered`, "answer-questions", { answer_1: "gift" });
    expect(await trader.holdings()).toMatchObject([{ quantity: "0.8", averageCost: "30000" }]);

    expect(await importFile()).toMatchObject({ imported: 0, duplicate: 3 });
    await trader.fill(`${DATA}/import`, "undo-import");
    expect(await trader.holdings()).toMatchObject([{ quantity: "0.8" }]);
    await trader.fill(`${DATA}/import`, "undo-import");
    expect(await trader.holdings()).toEqual([]);
  });

  it("must say what a purchase cost", async () => {
    const trader = await newTrader();
    const { sent_quantity, ...arrival } = PURCHASE;
    await trader.type("deposit", arrival);
    const refused = await trader.fill(TRANSFERS, "answer-questions", { answer_0: "purchase" });
    expect(plain(refused)).toContain("Indiquez le montant payé");
    const answer = { answer_0: "purchase", worth_0: sent_quantity, currency_0: "USD" };
    await trader.fill(TRANSFERS, "answer-questions", answer);
    expect(await trader.holdings()).toMatchObject([{ averageCost: "30000" }]);
  });
});

describe("a trader with several portfolios", () => {
  const PORTFOLIOS = `${DATA}/portfolios`;

  it("has as many as the plan allows, each in its currency", async () => {
    const trader = await newTrader();
    await rows(site, "update entitlements set plan = 'starter' where user_id = ?", trader.id);
    const form = await trader.browser.get(PORTFOLIOS);
    const create = (name) => trader.browser.submit(form, "create-portfolio", { name });
    expect(plain(await create("Portfolio Principal"))).toContain("porte déjà ce nom");
    await create("Long terme");
    expect(plain(await create("Un de trop"))).toContain("2 portefeuilles");
    await trader.fill("/dashboard/portfolio", "set-currency");
    await trader.fill(PORTFOLIOS, "set-default");
    await trader.fill(PORTFOLIOS, "rename-portfolio", { name: "Retraite" });
    expect((await callApi(site, trader.key, "/portfolios")).body.data).toMatchObject([
      { name: "Retraite", currency: "USD", isDefault: true },
      { name: "Portfolio Principal", currency: "EUR", isDefault: false },
    ]);
  });

  it("deletes one with its entries, once that is confirmed", async () => {
    const trader = await newTrader();
    await trader.type("buy", PURCHASE);
    await trader.fill(PORTFOLIOS, "create-portfolio", { name: "Long terme" });
    await trader.fill(PORTFOLIOS, "set-default");
    expect(plain(await trader.fill(PORTFOLIOS, "delete-portfolio"))).toContain("Cochez la case");
    const path = `${PORTFOLIOS}?portfolio=${trader.portfolioId}`;
    expect((await trader.fill(path, "delete-portfolio", { confirmed: "on" })).status).toBe(200);
    for (const table of ["ledger_entries", "portfolio_books"]) {
      const sql = `select 1 from ${table} where portfolio_id = ?`;
      expect(await rows(site, sql, trader.portfolioId)).toEqual([]);
    }
  });
});

describe("a script", () => {
  it("creates entries, pages through them and deletes one", async () => {
    const { send, key, portfolioId, holdings } = await newTrader();
    const path = `${portfolioId}/entries`;
    const reward = { kind: "reward", time: "2024-01-01T18:00:00Z", account: "Kraken" };
    const create = (receivedQuantity) =>
      send("POST", path, JSON.stringify({ ...reward, receivedAsset: "BTC", receivedQuantity }));
    expect((await create(0.1)).body.error.message).toContain("sous forme de texte");
    const ids = [];
    for (const quantity of ["0.1", "0.2", "0.4"]) ids.push((await create(quantity)).body.data.id);

    const first = (await callApi(site, key, `/portfolios/${path}?limit=2`)).body;
    const rest = (await callApi(site, key, `/portfolios/${path}?cursor=${first.nextCursor}`)).body;
    expect([...first.data, ...rest.data].map(({ id }) => id)).toEqual(ids.toSorted());
    expect(rest.nextCursor).toBeNull();

    await send("DELETE", `${path}/${ids[2]}`);
    expect(await holdings()).toMatchObject([{ quantity: "0.3" }]);
  });
});
