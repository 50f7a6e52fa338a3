import { beforeAll, describe, expect, it } from "vitest";
import { type Account, PASSWORD, registerAs, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { useSite } from "../support/site";
import { measureAll } from "./stored-markets";

const site = useSite({ markets: ["BTC-USDT", "ETH-USDT", "SOL-USDT", "XRP-USDT"] });
let member: Account;

beforeAll(async () => {
  member = await registerAs(site, "user");
});

const open = (path = "") => member.browser.get(`/dashboard/patterns${path}`);
const links = (page) =>
  page.dom.querySelectorAll("tbody td:first-child a").map((link) => link.getAttribute("href"));

async function everyLink(query) {
  const all = [];
  for (let page = 1; ; page++) {
    const found = links(await open(`?${query}&page=${page}`));
    if (found.length === 0) return all;
    all.push(...found);
  }
}

async function storedLinks(where) {
  const found = await rows(
    site,
    `select * from recent_patterns where ${where} order by confirmed_at_ms desc, id desc`,
  );
  expect(found.length).toBeGreaterThan(0);
  return found.map(
    (row) => `/dashboard/patterns/${row.symbol}/${row.timeframe}/${row.time_ms}/${row.pattern}`,
  );
}

it("lists patterns at once, and says that their evidence is being computed", async () => {
  const recent = await open("?kind=candlestick");
  for (const page of [
    recent,
    await open("/catalogue"),
    await member.browser.get(links(recent)[0]),
  ]) {
    expect(page.text).toContain("Marché simulé");
    expect(page.text).toContain("Calcul en cours");
    expect(page.text).not.toContain("Aucun avantage démontré");
    expect(page.roundTrips).toBe(2);
  }
});

describe("once measured", () => {
  beforeAll(async () => {
    await measureAll(await site.system());
  });

  it.each([
    ["", "kind = 'chart'"],
    ["kind=candlestick", "kind = 'candlestick'"],
    [
      "kind=candlestick&timeframe=4h&direction=bearish",
      "kind = 'candlestick' and timeframe = '4h' and direction = 'bearish'",
    ],
    ["kind=x&timeframe=5m&direction=&scope=1", "kind = 'chart'"],
  ])("pages through ?%s, newest first", async (query, where) => {
    expect(await everyLink(query)).toEqual(await storedLinks(where));
  });

  it("keeps to the member's own watchlist", async () => {
    const other = await registerAs(site, "user");
    await rows(site, "insert into watchlist values (?, 'BTC', 0)", other.id);
    expect((await open("?scope=watchlist")).text).toContain("Ajoutez des marchés à vos favoris");
    await rows(site, "insert into watchlist values (?, 'ETH', 0)", member.id);
    expect(await everyLink("kind=candlestick&scope=watchlist")).toEqual(
      await storedLinks("kind = 'candlestick' and symbol = 'ETH-USDT'"),
    );
  });

  it("shows every pattern in the catalogue, with its cases, intervals and verdict", async () => {
    const page = await open("/catalogue?timeframe=1h");
    expect(page.dom.querySelectorAll("main h3")).toHaveLength(55);
    expect(page.text).toContain("4 marchés, du");
    expect(page.text).toMatch(
      /\d+ cas Aucun avantage démontré Moyenne après frais \S+ % ?\S+ % à \S+ %/,
    );
    expect(page.text).toContain("Trop peu de cas");
    expect(page.text).not.toContain("Calcul en cours");
  });

  it("draws a chart pattern, which its market's page marks and links to", async () => {
    const [link] = await storedLinks("kind = 'chart'");
    const page = await member.browser.get(link);
    expect(page.text).toContain("Tracé de la figure");
    expect(page.text).toMatch(/Cas mesurés \d/);
    expect(page.dom.querySelector("svg path.text-series-2").getAttribute("d")).toMatch(/^M.+L/);

    const [symbol, timeframe] = link.split("/").slice(3);
    const market = await member.browser.get(`/dashboard/markets/${symbol}?timeframe=${timeframe}`);
    const number = market.dom.querySelector(`a[href="${link}"]`).closest("li").firstChild.text;
    const marks = market.dom.querySelectorAll("figure g.text-accent text").map(({ text }) => text);
    // Patterns on one candle share a label: « 1, 2 ».
    expect(marks.flatMap((mark) => mark.split(", "))).toContain(number);
    expect(market.roundTrips).toBe(2);
  });

  it("finds no pattern that did not occur", async () => {
    const [link] = await storedLinks("kind = 'chart'");
    for (const wrong of [
      link.replace("000/", "001/"),
      link.replace(/\w+$/, "X"),
      link.replace("USDT", "X"),
    ]) {
      expect((await member.browser.get(wrong)).status).toBe(404);
    }
  });

  it("closes with the trial", async () => {
    const { id, browser } = await registerAs(site, "user");
    await rows(site, "update entitlements set ends_at_ms = 1 where user_id = ?", id);
    const [link] = await storedLinks("kind = 'chart'");
    for (const path of ["/dashboard/patterns", "/dashboard/patterns/catalogue", link]) {
      expect((await browser.get(path)).status).toBe(403);
    }
  });

  describeInBrowser("in a browser", () => {
    it("filters, then opens a pattern, on a phone", async () => {
      const page = await openPage(site, { width: 360 });
      await page.goto("/auth");
      await page.locator("[data-form=sign-in] [name=email]").fill(member.email);
      await page.locator("[data-form=sign-in] [name=password]").fill(PASSWORD);
      await page.keyboard.press("Enter");
      await page.waitForURL((url) => url.pathname !== "/auth");

      await page.goto("/dashboard/patterns");
      await page.getByLabel("Type").selectOption("candlestick");
      await page.getByRole("button", { name: "Filtrer" }).click();
      await page.waitForURL(/kind=candlestick/);
      expect(await axeViolations(page)).toEqual([]);
      await page.locator("main li a").first().click();
      await page.locator("figure canvas").first().waitFor();
      expect(await axeViolations(page)).toEqual([]);
    });
  });
});
