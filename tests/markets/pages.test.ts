import { beforeAll, describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { storeEuroRates } from "~/services/markets/store-rates.server";
import { frozenSeries, lifelikeHours, ramp, START_MS, seriesOf } from "../domain/sample-series";
import { type Account, registerAs, rows } from "../support/accounts";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";

const listed = (page) =>
  page.dom.querySelectorAll("tbody a").map((link) => link.getAttribute("href").split("/").at(-1));

async function prefer({ browser }: Account, fields) {
  await browser.submit(await browser.get("/dashboard/settings"), "preferences", fields);
}

describe("on history", () => {
  const site = useSite();
  let member: Account;
  const text = async (path) => (await member.browser.get(path)).text;

  beforeAll(async () => {
    member = await registerAs(site, "user");
    expect(await text("/dashboard")).toContain("Aucun marché pour l'instant");
    // Sixty days to 29 February 2024. A still price has wicks of 1, hence an ATR of 2.
    await storeSeries(site, "BTC-USDT", seriesOf(ramp(100, 100, 60)));
    await storeSeries(site, "ETH-EUR", seriesOf(ramp(20, 80, 60)));
    await storeSeries(site, "SOL-USDT", seriesOf([...ramp(50, 40, 90), null, null, 30]));
    await storeSeries(site, "DAI-USDT", frozenSeries(1));
    await storeSeries(site, "XRP-USDT", lifelikeHours(48));
    await storeSeries(site, "XRP-USDT", seriesOf(ramp(3, 4, 60)));
    const rates = [
      { dayMs: START_MS + 58 * DAY_MS, usdPerEur: 1.25 },
      { dayMs: START_MS + 60 * DAY_MS, usdPerEur: 2 },
    ];
    await storeEuroRates(await site.system(), { source: "ecb", rates });
  });

  it("lists prices under one banner, and shows their age", async () => {
    const page = await member.browser.get("/dashboard");
    expect(page.text.match(/Données historiques/g)).toHaveLength(1);
    expect(page.text).not.toContain("simulé");
    expect(page.text).toMatch(
      /80,00 100,00 \$ .*?\+1,27 % .*?Haussière Périmé, il y a .*?Fichier CSV/,
    );
    expect(page.roundTrips).toBe(2);
  });

  it.each(["/dashboard?search=btc", "/dashboard/markets/BTC-USDT"])(
    "does not repeat a price in USDT as dollars on %s",
    async (path) => {
      const shown = await text(path);
      expect(shown).toContain("100,00");
      expect(shown).not.toContain("100,00 $");
    },
  );

  it("searches and sorts, with unknown figures last", async () => {
    const home = await member.browser.get("/dashboard");
    const search = (words) => member.browser.submit(home, "search-markets", { search: words });
    expect(listed(await search("Éther"))).toEqual(["ETH-EUR"]);
    expect(listed(await search("btc/usdt"))).toEqual(["BTC-USDT"]);
    expect((await search("<b>%'")).text).toContain("Aucun marché ne correspond");
    expect(listed(await member.browser.get("/dashboard?sort=24h&order=asc"))).toEqual([
      "BTC-USDT",
      "XRP-USDT",
      "ETH-EUR",
      "DAI-USDT",
      "SOL-USDT",
    ]);
    expect(listed(await member.browser.get("/dashboard?sort=x&order=y&page=99"))).toHaveLength(5);
  });

  it("puts a member's own watchlist first", async () => {
    const { browser } = await registerAs(site, "user");
    const byName = "/dashboard?sort=name&order=asc";
    const form = (page, name) => page.dom.querySelectorAll(`[data-form=${name}]`).at(-1);
    const before = await browser.get(byName);
    const after = await browser.submit(before, form(before, "watch-asset"));
    expect(listed(after).slice(0, 2)).toEqual(["XRP-USDT", "BTC-USDT"]);
    expect(listed(await member.browser.get(byName))).toEqual(listed(before));
    expect(listed(await browser.submit(after, "unwatch-asset"))).toEqual(listed(before));

    const refused = await browser.post("/dashboard?index", { intent: "watch-asset", asset: "NON" });
    expect(refused.text).toContain("Aucun marché ne porte sur cet actif.");
  });

  it("follows the member's currency, time zone and risk", async () => {
    const account = await registerAs(site, "user");
    const read = async (symbol) => (await account.browser.get(`/dashboard/markets/${symbol}`)).text;
    expect(await read("BTC-USDT")).toContain("donne 25,0 %, ramenés à votre plafond de 20,0 %");

    await prefer(account, {
      currency: "EUR",
      time_zone: "America/Martinique",
      risk_per_trade_percent: "0,5",
    });
    const bitcoin = await read("BTC-USDT");
    expect(bitcoin).toContain("100,00 USDT≈ 80,00 €");
    expect(bitcoin).toContain(
      "Taux BCE du 28 févr. 2024 : 1 € = 1,2500 $. 1 USDT compté pour 1 $.",
    );
    expect(bitcoin).toContain("Clôture du 29 févr. 2024 à 20:00");
    expect(bitcoin).toContain("12,5 % du capital au plus");
    expect(await read("SOL-USDT")).toContain("Prix en EUR inconnu");
  });

  it("draws and reads a market without JavaScript", async () => {
    const page = await member.browser.get("/dashboard/markets/eth-eur?overlay=bollinger");
    expect(page.text).toContain("Forte tendance haussière en journalier");
    expect(page.text).toContain("Bollinger 20 2");
    expect(page.text).toContain("MM 20 Moyenne mobile simple 70,50");
    expect(page.dom.querySelectorAll('[aria-label="Indicateurs"] tbody tr')).toHaveLength(10);
    expect(page.roundTrips).toBe(2);
  });

  it("shows gaps, and says when a timeframe is missing or ends early", async () => {
    const gapped = await member.browser.get("/dashboard/markets/SOL-USDT");
    expect(gapped.dom.querySelector("figure svg").querySelectorAll("[data-gap]")).toHaveLength(2);
    expect(await text("/dashboard/markets/SOL-USDT?timeframe=1h")).toContain(
      "Aucune bougie de 1 heure",
    );
    expect(await text("/dashboard/markets/XRP-USDT?timeframe=4h")).toContain(
      "s'arrêtent le 3 janv. 2024",
    );
  });

  it("copes with a single candle, and with no such market", async () => {
    const page = await member.browser.get("/dashboard/markets/DAI-USDT");
    expect(page.text).toContain("Historique trop court");
    expect(page.dom.querySelector("main").outerHTML).not.toMatch(/NaN|Infinity|undefined/);
    expect((await member.browser.get("/dashboard/markets/NON-USDT")).status).toBe(404);
  });

  it.each(["/dashboard/markets", "/dashboard/markets/BTC-USDT"])(
    "explains an ended trial on %s",
    async (path) => {
      const { id, browser } = await registerAs(site, "user");
      await rows(site, "update entitlements set ends_at_ms = 1 where user_id = ?", id);
      const page = await browser.get(path);
      expect(page.text).toMatch(
        /Paramètres.*Votre essai est terminé.*offre Starter.*Voir les offres/,
      );
      expect(page.dom.querySelector("title")?.text).toContain("Vigie");
      expect(page.text).not.toContain("100,00");
    },
  );

  it("pages through 247 markets", async () => {
    const copies = `with recursive n(i) as (select 1 union all select i + 1 from n where i < 242)
      insert into markets select 'Z' || i || '-USDT', 'Z' || i, quote, revision, as_of_ms, summary
      from markets, n where symbol = 'BTC-USDT'`;
    await rows(site, copies);
    const pages = await Promise.all(
      ramp(0, 10, 10).map((page) => member.browser.get(`/dashboard?page=${page}`)),
    );
    expect(pages.map((page) => listed(page).length)).toEqual([...Array(9).fill(25), 22]);
    expect(new Set(pages.flatMap(listed)).size).toBe(247);
    expect(pages[9].dom.querySelector("[rel=next]")).toBeNull();
  });
});

describe("on the simulated market", () => {
  const site = useSite({ markets: ["BTC-USDT"] });

  it.each(["/dashboard", "/dashboard/markets/BTC-USDT?timeframe=4h"])(
    "%s labels prices and rate",
    async (path) => {
      const account = await registerAs(site, "user");
      await prefer(account, { currency: "EUR" });
      const { text } = await account.browser.get(path);
      expect(text).toContain("Marché simulé");
      expect(text).toMatch(/\d,\d\d €.*taux simulé/i);
      expect(text).not.toMatch(/Périmé|BCE/);
    },
  );
});
