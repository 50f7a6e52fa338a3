import { describe, expect, it } from "vitest";
import { HOUR_MS } from "~/domain/durations";
import { toIsoTime } from "~/domain/iso-time";
import type { Entry } from "~/domain/ledger/entry";
import { identifyByKey } from "~/services/identity/identify-key.server";
import { toColumns } from "~/services/ledger/rows.server";
import { summariseTax } from "~/services/tax/summarise.server";
import { rows } from "../support/accounts";
import { callApi } from "../support/api";
import { useSite } from "../support/site";
import { at, buy, entry, OFFICIAL, sell } from "./books";
import { memberWith } from "./member";

const site = useSite({ markets: ["BTC-USDT", "ETH-USDT"] });

const NEEDS_PRICES = [
  buy("2024-01-10", "1 BTC", "1000 EUR"),
  buy("2024-01-11", "1 ETH", "1000 USD"),
  sell("2024-03-01", "0.5 BTC", "1000 EUR"),
];

function postEntry({ key, portfolioId }: { key: string; portfolioId: string }, entry: Entry) {
  const { cashQuantity, ...columns } = toColumns(entry);
  const given = Object.entries(columns).filter(([, value]) => value !== null);
  const cash = { cashQuantity: entry.cash?.quantity, cashDirection: entry.cash?.direction };
  return fetch(`${site.url}/api/v1/portfolios/${portfolioId}/entries`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ ...Object.fromEntries(given), ...cash, time: toIsoTime(entry.timeMs) }),
  });
}

describe("GET /tax/fr/{year}", () => {
  it.each([
    ["partialSale", ["75.00", "675.00"], "750.00", "225.00"],
    ["soulte", ["250.00", "200.00"], "450.00", "135.00"],
    ["fees", ["470.00"], "470.00", "141.00"],
  ] as const)("gives %s to the cent on a simulated market", async (name, gains, netGain, tax) => {
    const member = await memberWith(site, []);
    const { key } = member;
    for (const each of OFFICIAL[name]) expect((await postEntry(member, each)).ok).toBe(true);
    const { body, roundTrips } = await callApi(site, key, "/tax/fr/2024");
    const disposals = gains.map((gain) => ({ gain }));
    expect(body.data).toMatchObject({ disposals, netGain, tax, exempt: false, missing: [] });
    expect(roundTrips).toBe(2);
  });

  it("says why a figure is null, and refuses a year that the article does not cover", async () => {
    const { key } = await memberWith(site, NEEDS_PRICES);
    expect((await callApi(site, key, "/tax/fr/2024")).body.data).toMatchObject({
      disposals: [
        { time: "2024-03-01T12:00:00Z", portfolioValue: null, proceeds: "1000.00", fees: "0.00" },
      ],
      netGain: null,
      tax: null,
      missing: [
        { reason: "rate", asset: "USD" },
        { reason: "price", message: "Le prix de ETH en euros manque pour le 1er mars 2024." },
      ],
    });
    for (const year of ["2018", "2024.5", "bientôt"]) {
      expect((await callApi(site, key, `/tax/fr/${year}`)).status).toBe(400);
    }
  });
});

describe("/dashboard/tax", () => {
  it("asks for what is missing in one grid, and keeps it when one price is refused", async () => {
    const { browser, key } = await memberWith(site, NEEDS_PRICES);
    const page = await browser.get("/dashboard/tax");
    expect(page.text).toContain("2 prix manquants");
    expect(page.text).toContain("Impôt estimé Inconnu");
    expect(page.roundTrips).toBe(2);

    const refused = await browser.submit(page, "fill-prices", { price_0: "0,9", price_1: "cher" });
    expect(refused.dom.querySelector("[aria-invalid]")?.getAttribute("name")).toBe("price_1");
    const done = await browser.submit(refused, "fill-prices", { price_1: "2 000" });
    expect(done.text).toContain("Case 3AN (plus-value) 525 €");
    expect(done.text).not.toContain("manquant");

    const summary = await summariseTax(await identifyByKey(await site.system(), key), {
      year: 2024,
    });
    expect(summary).toMatchObject({ tax: "157.50", missingPriceCount: 0, isProvisional: false });
  });

  it("starts from a filed form, and can forget it", async () => {
    const held = entry("2024-03-10", "deposit", { received: "0.625 BTC" });
    const { browser } = await memberWith(site, [held, sell("2025-08-10", "0.625 BTC", "1300 EUR")]);
    const page = await browser.get("/dashboard/tax");
    expect(page.text).toContain("Rapport provisoire");

    const filed = { day: "2024-03-10", line212: "120", line213: "450", line220: "1 000" };
    const refused = await browser.submit(page, "save-filed-form", filed);
    expect(refused.text).toContain("elle ne peut pas être moindre");
    const saved = await browser.submit(refused, "save-filed-form", { line212: "1 200" });
    expect(saved.text).toContain("Case 3AN (plus-value) 675 €");
    expect(saved.text).not.toContain("provisoire");
    expect((await browser.submit(saved, "remove-filed-form")).text).toContain(
      "(plus-value) 1 300 €",
    );
  });

  it("pages the sales, and prints and exports them all without a plan", async () => {
    const sales = Array.from({ length: 30 }, (_, hour) => ({
      ...sell("2025-03-01", "0.01 BTC", "20 EUR", { account: "=Kraken" }),
      timeMs: at("2025-03-01") + hour * HOUR_MS,
    }));
    const withdrawal = entry("2025-02-01", "withdrawal", { sent: "0.1 BTC" });
    const bought = buy("2024-01-10", "1 BTC", "1000 EUR");
    const { id, browser } = await memberWith(site, [bought, withdrawal, ...sales]);
    await rows(site, "delete from entitlements where user_id = ?", id);

    const second = await browser.get("/dashboard/tax?year=2025&page=2");
    expect(second.text.match(/Cession \d+/g)).toEqual(
      [26, 27, 28, 29, 30].map((n) => `Cession ${n}`),
    );

    const report = await browser.get("/dashboard/tax/report?year=2025");
    expect(report.dom.querySelectorAll("tbody tr")).toHaveLength(30);
    for (const said of ["2025 (provisoire)", "94,20 €", "Les sources divergent", "À déclarer"]) {
      expect(report.text).toContain(said);
    }

    const csv = await browser.get("/dashboard/tax/export?year=2025");
    expect(csv.headers.get("content-disposition")).toContain("vigie-2086-2025-provisoire.csv");
    expect(csv.html).toContain("01/03/2025;Vente;'=Kraken;BTC;0,01;2000,00;20,00;0,00;");
    expect(csv.html).toContain("Case 3AN;300");
  });

  it("shows a member nothing of another's", async () => {
    await memberWith(site, OFFICIAL.fees);
    const { browser, key } = await memberWith(site, []);
    expect((await browser.get("/dashboard/tax")).text).toContain("Aucune opération");
    expect((await callApi(site, key, "/tax/fr/2024")).body.data.disposals).toEqual([]);
  });
});
