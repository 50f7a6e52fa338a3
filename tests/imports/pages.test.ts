import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { purgeExpired } from "~/services/jobs/purge.server";
import { rows } from "../support/accounts";
import { callApi } from "../support/api";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import {
  IMPORT_PAGE,
  koinly,
  krakenLedgers,
  krakenTrades,
  newBooks,
  newTrader,
  type Trader,
} from "./books";

const site = useSite();
let trader: Trader;
beforeAll(async () => {
  trader = await newTrader(site);
});

const BUY = "2024-01-16 10:00:00,400,EUR,0.01,BTC,1.5,EUR";
const TRADE = "T1,O1,XXBTZEUR,2024-01-16 10:00:00,buy,limit,40000,400,1.5,0.01,0";
const LEDGERS = krakenLedgers(
  "L0,D1,2024-01-15 09:00:00,deposit,,currency,ZEUR,1000,0,1000",
  "L1,T1,2024-01-16 10:00:00,trade,,currency,ZEUR,-400,1.5,598.5",
  "L2,T1,2024-01-16 10:00:00,trade,,currency,XXBT,0.01,0,0.01",
);

async function upload(books: { page: string }, text: string, { browser } = trader) {
  const files = new File([text], "relevé.csv");
  return browser.submit(await browser.get(books.page), "upload-files", { files });
}

async function typeEntry(portfolioId: string, columns: Record<string, string | number>) {
  const row = { id: randomUUID(), user_id: trader.id, portfolio_id: portfolioId, ...columns };
  const marks = Object.keys(row).map(() => "?");
  await rows(
    site,
    `insert into ledger_entries (${Object.keys(row)}) values (${marks})`,
    ...Object.values(row),
  );
}

describe("the preview", () => {
  it("accounts for every row, by page and by fate, and imports nothing before it is confirmed", async () => {
    const books = await newBooks(site, trader);
    await books.send(koinly(BUY));
    const deposits = Array.from(
      { length: 30 },
      (_, index) => `2024-02-01 09:00:${10 + index},,,10,EUR`,
    );
    const preview = await upload(
      books,
      koinly(BUY, ...deposits, "2024-02-02 09:00:00,<b>x</b>,EUR,1,ETH"),
    );
    expect(preview.text).toMatch(
      /Toutes \(32\)\s*À importer \(30\)\s*Doublons \(1\)\s*Rejetées \(1\)/,
    );
    expect(preview.text).toMatch(/\+300\sEUR/);
    expect(preview.text).not.toContain("Ligne 33");

    const path = preview.path;
    expect((await trader.browser.get(`${path}?page=2`)).text).toContain("Ligne 33");
    const rejected = await trader.browser.get(`${path}?status=rejected`);
    expect(rejected.text).toMatch(/Ligne 33\s*Rejetée\s*«\s<b>x<\/b>\s».*n'est pas un nombre/);
    expect((await (await newTrader(site)).browser.get(path)).status).toBe(404);
    expect(await books.entries()).toHaveLength(1);

    const done = await trader.browser.submit(preview, "confirm-import");
    expect(done.text).toMatch(/30\slignes importées, 1\sdoublon, 1\srejetée/);
    expect((await trader.browser.submit(preview, "confirm-import")).status).toBe(404);
    expect(await books.entries()).toHaveLength(31);
    expect(await rows(site, "select 1 from import_parts")).toEqual([]);
  });

  it("takes two round trips, with trades on several rows already stored", async () => {
    const books = await newBooks(site, trader);
    await books.send(LEDGERS);
    const preview = await upload(books, LEDGERS);
    expect(preview.text).toContain("Doublons (3)");
    expect(preview.roundTrips).toBe(2);
  });

  it("points at a row that is dated in the future", async () => {
    const preview = await upload(
      await newBooks(site, trader),
      koinly(BUY, BUY.replace("2024", "2094")),
    );
    expect(preview.text).toContain("La ligne 3 est datée dans le futur");
  });

  it("checks the file's balance column", async () => {
    const books = await newBooks(site, trader);
    expect((await upload(books, LEDGERS)).text).toContain(
      "La colonne de solde du fichier concorde",
    );
    expect((await upload(books, LEDGERS.replace("598.5", "98.5"))).text).toMatch(
      /Ligne 3 : 98,5\sEUR au lieu de 598,5\sEUR/,
    );
  });

  it("asks for the order of dates, then lets the time zone be changed, on the file that it kept", async () => {
    const books = await newBooks(site, trader);
    const question = await upload(books, koinly("09/04/2024 10:00:00,400,EUR,0.01,BTC"));
    const preview = await trader.browser.submit(question, "answer-question", {
      date_order: "day-first",
    });
    expect(preview.text).toContain("supposées en UTC");
    const moved = await trader.browser.submit(preview, "answer-question", {
      time_zone: "Europe/Paris",
    });
    await trader.browser.submit(moved, "confirm-import");
    expect(await books.entries()).toEqual([expect.stringContaining("2024-04-09T08:00:00")]);
  });

  it("reads any table through the columns and the words that the member explains", async () => {
    const books = await newBooks(site, trader);
    const question = await upload(books, "A;B;C;D;E\n16/01/2024;emplette;0,5;ETH;1100");
    const columns = { date: "0", type: "1", quantity: "2", asset: "3", total: "4" };
    const refused = await trader.browser.submit(question, "map-columns", { ...columns, date: "" });
    expect(refused.text).toContain("Indiquez au moins la date");

    const mapped = await trader.browser.submit(question, "map-columns", {
      ...columns,
      default_currency: "eur",
      default_account: "Carnet",
    });
    const explained = await trader.browser.submit(mapped, "map-type", { meaning: "buy" });
    await trader.browser.submit(explained, "confirm-import");
    expect(await books.entries()).toEqual([
      expect.stringContaining("achat;Carnet;;1100;EUR;0,5;ETH"),
    ]);
  });

  it("flags a row that looks like a typed entry, even one typed since, and lets the member decide", async () => {
    const books = await newBooks(site, trader);
    const first = await upload(books, krakenTrades(TRADE));
    await typeEntry(books.id, {
      time_ms: Date.UTC(2024, 0, 16, 20),
      kind: "buy",
      account: "mon kraken",
      sent_asset: "EUR",
      sent_quantity: "401.5",
      received_asset: "BTC",
      received_quantity: "0.01",
    });
    const flagged = await trader.browser.submit(first, "confirm-import");
    expect(flagged.status).toBe(409);
    expect(flagged.text).toContain("Ressemble à cette opération saisie à la main");
    expect(flagged.text).toContain("Terminer sans rien ajouter");

    const forms = flagged.dom.querySelectorAll("[data-form=decide-lookalikes]");
    const decided = await trader.browser.submit(flagged, forms.at(-1));
    await trader.browser.submit(decided, "confirm-import");
    expect(await books.entries()).toHaveLength(2);
  });
});

it("names the cause of a refusal", async () => {
  const books = await newBooks(site, trader);
  expect((await upload(books, "")).text).toMatch(
    /relevé\.csv\s*Ce fichier ne contient aucune opération/,
  );
  const empty = await trader.browser.submit(await trader.browser.get(books.page), "upload-files");
  expect(empty.text).toContain("Choisissez au moins un fichier");
});

it("exports typed entries and answers, runs no formula, and imports back to the same books", async () => {
  const [books, empty] = [await newBooks(site, trader), await newBooks(site, trader)];
  await books.send(krakenTrades(TRADE));
  const coins = { time_ms: Date.UTC(2024, 1, 1), account: "=1+1", note: "@SOMME(A1)" };
  await typeEntry(books.id, {
    ...coins,
    kind: "withdrawal",
    sent_asset: "BTC",
    sent_quantity: "0.004",
    answer: '{"kind":"gift"}',
  });
  const answer = JSON.stringify({ kind: "purchase", worth: { asset: "EUR", quantity: "2000" } });
  await typeEntry(books.id, {
    ...coins,
    kind: "deposit",
    received_asset: "ETH",
    received_quantity: "1",
    answer,
  });

  const own = await books.exported();
  expect(own).not.toMatch(/;"?[=@]/);
  expect(await books.send(own)).toMatchObject({ rows: { read: 3, duplicate: 3 }, lookalikes: 0 });
  await empty.send(own);
  expect(await empty.exported()).toBe(own);
  const holdingsOf = async ({ id }: { id: string }) =>
    (await callApi(site, trader.key, `/portfolios/${id}/holdings`)).body.data;
  expect(await holdingsOf(empty)).toEqual(await holdingsOf(books));
  expect(await holdingsOf(empty)).toContainEqual(
    expect.objectContaining({ asset: "ETH", averageCost: "2000" }),
  );
});

it("leads from the sample to a complete tax report, and lets a member without a plan export and undo", async () => {
  const { browser, key, id } = await newTrader(site);
  const page = await browser.submit(await browser.get(IMPORT_PAGE), "import-sample");
  for (const year of [2024, 2025]) {
    const { data } = (await callApi(site, key, `/tax/fr/${year}`)).body;
    expect([data.missing, Number(data.tax) > 0]).toEqual([[], true]);
  }

  await rows(site, "delete from entitlements where user_id = ?", id);
  expect((await browser.get("/dashboard/portfolio-data/export.csv")).text).toContain(
    "Exemple fictif",
  );
  expect((await browser.post(IMPORT_PAGE, { intent: "import-sample" })).status).toBe(403);
  expect((await browser.submit(page, "undo-import")).text).toContain("Aucun import");
});

it("purges files that were left waiting and imports that were cut short, and no other", async () => {
  const books = await newBooks(site, trader);
  await books.send(LEDGERS);
  await books.send(koinly("2023-01-16 10:00:00,,,5,SOL"));
  await rows(
    site,
    "update imports set status = 'staged' where portfolio_id = ? and format <> 'koinly'",
    books.id,
  );
  const preview = await upload(books, koinly(BUY));
  const stored = () => rows(site, "select 1 from ledger_entries where portfolio_id = ?", books.id);
  const system = await site.system();

  await purgeExpired(system, {});
  expect([(await trader.browser.get(preview.path)).status, (await stored()).length]).toEqual([
    200, 3,
  ]);
  await purgeExpired({ ...system, nowMs: system.nowMs + DAY_MS }, {});
  expect([(await trader.browser.get(preview.path)).status, (await stored()).length]).toEqual([
    404, 1,
  ]);
  expect(await rows(site, "select 1 from import_parts")).toEqual([]);
  expect(
    await rows(site, "select 1 from import_traces where import_id not in (select id from imports)"),
  ).toEqual([]);
});

describeInBrowser("importing in a browser", () => {
  it("takes two layouts of one account at once, stops at the repeated trade, and undoes", async () => {
    const page = await signedIn(site, await newTrader(site));
    await hydrated(page, IMPORT_PAGE);
    const files = { "ledgers.csv": LEDGERS, "trades.csv": krakenTrades(TRADE) };
    await page.getByLabel("Déposez vos fichiers").setInputFiles(
      Object.entries(files).map(([name, text]) => ({
        name,
        mimeType: "text/csv",
        buffer: Buffer.from(text),
      })),
    );
    await page.getByRole("button", { name: "Tout importer" }).click();
    await see(page.getByText(/1\sfichier importé, 1 à vérifier/).first()).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);

    await page.getByRole("link", { name: "Aperçu" }).click();
    await see(page.getByText("Ressemble à cette opération d'un autre export")).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("button", { name: "Importer quand même" }).click();
    await page.getByRole("button", { name: /Importer 1\sligne/ }).click();

    const imported = page.getByRole("listitem").filter({ hasText: "trades.csv" });
    await imported.getByText("Annuler l'import").click();
    await imported.getByRole("button", { name: "Confirmer l'annulation" }).click();
    await see(imported).toHaveCount(0);
    await see(page.getByText("ledgers.csv")).toBeVisible();
  });
});
