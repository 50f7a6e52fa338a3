import { beforeAll, expect, it } from "vitest";
import { BACKTESTS } from "~/copy/backtests/messages";
import { RECIPES } from "~/copy/recipes";
import { type Account, registerAs, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";

const site = useSite({ markets: ["BTC-USDT", "ETH-USDT"] });
const LIST = "/dashboard/strategies";
let member: Account;

async function launch({ browser }: Account, fields = {}, query = "") {
  return browser.submit(await browser.get(`${LIST}/new${query}`), "create-backtest", fields);
}

const idOf = (page) => page.path.split("/").at(-1);
const specOf = async (page) =>
  (await rows(site, "select spec from backtests where id = ?", idOf(page)))[0].spec;

beforeAll(async () => {
  member = await registerAs(site, "user");
});

it("runs the form as it comes, and shows results, trades and a labelled CSV", async () => {
  const result = await launch(member);
  for (const text of [
    "Croisement de moyennes 20 / 50",
    "Marché simulé",
    "Réglages voisins",
    "Rendements mensuels",
  ]) {
    expect(result.text).toContain(text);
  }
  const [, count] =
    /Espérance par trade [+-][\d,]+ % Après frais. (\d+) trades clos, dont \d+ % gagnants/.exec(
      result.text,
    );
  const trades = await member.browser.get(`${result.path}/trades`);
  expect([result.roundTrips, trades.roundTrips]).toEqual([2, 2]);

  const link = trades.dom.querySelectorAll("tbody a").at(-1);
  const charted = await member.browser.get(link.getAttribute("href"));
  const change = link.closest("tr").querySelectorAll("td").at(-1).text;
  expect(charted.dom.querySelector("figure").text).toContain(change.split(",")[0]);

  const lines = (await member.browser.get(`${result.path}/trades.csv`)).html
    .trim()
    .split("\r\n")
    .slice(1);
  expect(lines.filter((line) => line.includes(";Signal;"))).toHaveLength(Number(count));
  expect(lines.every((line) => line.includes(";Marché simulé;"))).toBe(true);
});

it.each([
  ["one of our signals", {}, "?signals=squeeze-breakout"],
  ["regular buying", { strategy: "dca", "dca-amount": "12,5" }, ""],
  [
    "own conditions",
    {
      strategy: "custom",
      side: "short",
      "entry-2-left": "close",
      "entry-2-right": "ema",
      "entry-2-right-value": "30",
      "exit-pattern": "CDLHAMMER:bullish",
      trailing: "7",
      fee: "0,07",
    },
    "",
  ],
])("reruns %s from a form that holds every setting", async (_, fields, query) => {
  const first = await launch(member, fields, query);
  const second = await launch(member, {}, `?copy=${idOf(first)}`);
  expect(idOf(second)).not.toBe(idOf(first));
  expect(await specOf(second)).toBe(await specOf(first));
  expect((await member.browser.get(`${second.path}/trades`)).status).toBe(200);
});

it.each([
  [{ "sma-cross-fast": "80" }, RECIPES.notSmaller],
  [{ from: "hier" }, BACKTESTS.badDate],
  [{ capital: "" }, "Saisissez un nombre"],
])("refuses %o and keeps what was typed", async (fields, message) => {
  const page = await launch(member, { name: "Mon idée", markets: ["ETH-USDT"], ...fields });
  expect(page.text).toContain(message);
  expect(page.dom.querySelector("[name=name]").getAttribute("value")).toBe("Mon idée");
  expect(
    page.dom.querySelectorAll("[name=markets][checked]").map((box) => box.getAttribute("value")),
  ).toEqual(["ETH-USDT"]);
});

it("reloads a waiting run without JavaScript, until it is cancelled", async () => {
  const { path } = await launch(member);
  const wait =
    "status = 'queued', summary = null, report = null, markets_done = 0, due_at_ms = 9e15";
  await rows(site, `update backtests set ${wait} where id = ?`, idOf({ path }));
  const waiting = await member.browser.get(path);
  expect(waiting.dom.querySelector("noscript meta[http-equiv=refresh]")).not.toBeNull();
  expect((await member.browser.get(`${path}/trades.csv`)).status).toBe(404);
  const cancelled = await member.browser.submit(waiting, "cancel-backtest");
  expect(cancelled.text).toContain("Ses réglages sont gardés");
  expect(cancelled.dom.querySelector("meta[http-equiv=refresh]")).toBeNull();
});

it("lets a member without a plan read, rename, compare and delete their runs, and theirs alone", async () => {
  const lapsed = await registerAs(site, "user");
  const { browser } = lapsed;
  const [first, second] = [await launch(lapsed), await launch(lapsed, { "sma-cross-fast": "5" })];
  const form = await browser.get(`${LIST}/new`);
  await rows(site, "delete from entitlements where user_id = ?", lapsed.id);
  expect((await browser.submit(form, "create-backtest")).status).toBe(403);

  await browser.submit(await browser.get(first.path), "rename-backtest", { name: "<b>Lente</b>" });
  const list = await browser.get(LIST);
  expect(list.text).toContain("demande au moins l'offre Pro");
  const compared = await browser.submit(list, "compare-backtests", {
    id: [first, second].map(idOf),
  });
  expect(compared.text).toContain("A. <b>Lente</b>");
  expect(compared.text).toContain("Moyenne courte 20 5");

  for (const path of [
    first.path,
    `${first.path}/trades`,
    `${first.path}/trades.csv`,
    `${LIST}/new?copy=${idOf(first)}`,
  ]) {
    expect((await member.browser.get(path)).status).toBe(404);
  }
  expect((await member.browser.get(compared.path)).text).toContain(BACKTESTS.chooseCompared);
  const after = await browser.submit(await browser.get(first.path), "delete-backtest");
  expect([after.path, after.text.includes("Lente")]).toEqual([LIST, false]);
});

describeInBrowser("in a browser", () => {
  it("builds conditions on two markets, and follows the run to its result", async () => {
    const page = await signedIn(site, member);
    await hydrated(page, `${LIST}/new`);
    await page.getByLabel("Stratégie", { exact: true }).selectOption("custom");
    await see(page.locator("[name=sma-cross-fast]")).toBeHidden();
    await see(page.locator("[name=entry-3-left]")).toBeHidden();
    await page.locator("[name=entry-2-left]").selectOption("adx");
    await see(page.locator("[name=entry-3-left]")).toBeVisible();
    await page.locator("[name=entry-2-is]").selectOption("above");
    await page.locator("[name=entry-2-right-value]").fill("15");
    for (const symbol of ["BTC-USDT", "ETH-USDT"]) await page.getByLabel(symbol).check();
    await page.getByLabel("Bougies", { exact: true }).selectOption("1h");
    expect(await axeViolations(page)).toEqual([]);

    await page.getByRole("button", { name: "Lancer le backtest" }).click();
    await see(page.getByRole("heading", { name: "Réglages voisins" })).toBeVisible();
    await see(page.getByText("et l'ADX 14 est au-dessus de 15")).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
  });
});
