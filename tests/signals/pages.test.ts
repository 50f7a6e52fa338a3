import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { type Account, createKey, PASSWORD, registerAs, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, openPage } from "../support/chromium";
import { FakeDiscord } from "../support/fakes/discord";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const discord = new FakeDiscord();
const site = useSite({
  markets: ["BTC-USDT", "ETH-USDT", "SOL-USDT", "PEPE-USDT"],
  fakes: [discord],
});
let member: Account;

const rowsOf = (page, label) => page.dom.querySelectorAll(`[aria-label="${label}"] tbody tr`);
const count = async (where) => (await rows(site, `select 1 from signals where ${where}`)).length;

beforeAll(async () => {
  await seedSimulatedRecord(await site.system(), {});
  await site.runCron();
  const refreshed = "select 1 from signal_records where origin = 'replayed'";
  await vi.waitUntil(async () => (await rows(site, refreshed)).length > 0, { timeout: 20_000 });
  member = await registerAs(site, "user");
});

describe("/performance", () => {
  it("lists every closed live signal once, losers included, beside its record", async () => {
    const seals = [];
    let page = await new Visitor(site).get("/performance");
    expect(page.text).toContain(`Signaux clôturés ${await count("shelf = 'closed'")} `);
    expect(page.text).toMatch(/Marché simulé.*Espérance.*Drawdown.*ne prouve pas.*Stop touché/);
    expect(page.text).toContain("Aucun canal public n'est configuré");
    for (;;) {
      seals.push(
        ...rowsOf(page, "Signaux révélés").map(({ text }) => Number(/n° (\d+)/.exec(text)[1])),
      );
      const next = page.dom.querySelector('[aria-label="Pages des signaux révélés"] [rel=next]');
      if (!next) break;
      page = await new Visitor(site).get(next.getAttribute("href"));
    }
    const closed = await rows(
      site,
      "select seal_seq from signals where shelf = 'closed' order by reveal_seq desc",
    );
    expect(closed.length).toBeGreaterThan(25);
    expect(seals).toEqual(closed.map((row) => row.seal_seq));
  });

  it("gives away nothing of an open signal but its seal", async () => {
    const paths = ["/performance", "/performance.data", "/performance/export.tsv"];
    const [page, ...others] = await Promise.all(paths.map((path) => new Visitor(site).get(path)));
    const shown = [page, ...others].map(({ html }) => html).join();
    const hidden = (await rows(site, "select seals from signal_scans")).flatMap(({ seals }) =>
      Object.values(JSON.parse(seals)),
    );
    expect(rowsOf(page, "Sceaux des signaux en cours")).toHaveLength(Math.min(8, hidden.length));
    expect(hidden.length).toBeGreaterThan(0);
    for (const { secret } of hidden) {
      expect(shown).not.toContain(secret.salt);
      expect(shown).not.toContain(secret.text);
      expect(shown).not.toContain(JSON.parse(secret.text).figures[0].join());
    }
  });
});

describe("/dashboard/signals", () => {
  it("opens on the open live signals, with a warning and every strategy", async () => {
    const page = await member.browser.get("/dashboard/signals");
    expect(rowsOf(page, "En cours")).toHaveLength(Math.min(25, await count("shelf = 'open'")));
    expect(page.text).toMatch(/Marché simulé.*pas un conseil en investissement/);
    for (const { name } of Object.values(STRATEGY_TEXTS)) expect(page.text).toContain(name);
  });

  it("filters, keeps replayed history apart, and ignores a senseless filter", async () => {
    const query = "view=replayed&symbol=eth-usdt&strategy=sma-cross&timeframe=1d&side=long&page=x";
    const page = await member.browser.get(`/dashboard/signals?${query}`);
    const found = rowsOf(page, "Historique rejoué").map(({ text }) => text);
    const expected = await count(
      "shelf = 'replayed' and symbol = 'ETH-USDT' and strategy = 'sma-cross' and timeframe = '1d' and side = 'long'",
    );
    expect(expected).toBeGreaterThan(0);
    expect(found).toEqual(
      Array(expected).fill(expect.stringMatching(/^ETH-USDT.*Achat.*1 jour.*Rejoué$/)),
    );
    const odd = await member.browser.get("/dashboard/signals?view=x&side=1&side=2&symbol=%27");
    expect(odd.text).toContain("Aucun signal ne correspond");
  });

  it("shows a signal with its chart, its reasons and a seal that the shell confirms", async () => {
    const list = await member.browser.get("/dashboard/signals?view=closed");
    const path = rowsOf(list, "Clôturés")[0].querySelector("a").getAttribute("href");
    const page = await member.browser.get(path);
    const field = (name) => page.dom.querySelector(`[name=${name}]`).getAttribute("value");
    expect(page.roundTrips).toBe(2);
    expect(page.dom.querySelector("figure").text).toMatch(/Entrée.*Stop.*Objectif/);
    expect(page.text).toMatch(/Marché simulé.*datés après coup/);
    expect(page.text).toMatch(/Pourquoi ce signal.*passe (au-dessus|en dessous)/);
    expect(execFileSync("sh", ["-c", field("command")]).toString()).toContain(field("commitment"));

    const link = page.dom.querySelector('a[href^="/dashboard/ticket?"]').getAttribute("href");
    const ticket = await member.browser.get(link);
    expect(ticket.dom.querySelector("[name=stop]").getAttribute("value")).toMatch(/[1-9]/);

    for (const wrong of [`${path}1`, `${path}x`, path.replace("USDT", "EUR")]) {
      expect((await member.browser.get(wrong)).status).toBe(404);
    }
  });

  it("needs a plan", async () => {
    const lapsed = await registerAs(site, "user");
    await rows(site, "delete from entitlements where user_id = ?", lapsed.id);
    expect((await lapsed.browser.get("/dashboard/signals")).status).toBe(403);
  });
});

describeInBrowser("on a phone", () => {
  it("leads from a filter to a signal's chart, then to the public record", async () => {
    const page = await openPage(site, { width: 360 });
    await page.goto("/auth", { waitUntil: "networkidle" });
    await page.locator("[data-form=sign-in] [name=email]").fill(member.email);
    await page.locator("[name=password]").fill(PASSWORD);
    await page.locator("[name=password]").press("Enter");
    await page.waitForURL(({ pathname }) => pathname !== "/auth");

    await page.goto("/dashboard/signals?view=closed", { waitUntil: "networkidle" });
    await page.getByLabel("Marché", { exact: true }).selectOption("SOL-USDT");
    await page.getByRole("button", { name: "Filtrer" }).click();
    await page.getByRole("link", { name: "BTC-USDT" }).first().waitFor({ state: "detached" });
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("link", { name: "SOL-USDT" }).first().click();
    await page.locator("figure canvas").first().waitFor();
    expect(await axeViolations(page)).toEqual([]);

    await page.goBack();
    await page.getByRole("link", { name: "Registre public" }).click();
    await page.locator("[data-head]").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

describe("the API", () => {
  let call: (rest: string) => Promise<object>;
  beforeAll(async () => {
    const headers = { authorization: `Bearer ${await createKey(member)}` };
    call = async (rest) => (await fetch(`${site.url}/api/v1/markets/${rest}`, { headers })).json();
  });

  it("pages through live and replayed signals, even inside one candle", async () => {
    const { data } = await call("BTC-USDT/signals?timeframe=4h&limit=5000");
    expect(data).toHaveLength(await count("symbol = 'BTC-USDT' and timeframe = '4h'"));
    expect(new Set(data.map(({ origin }) => origin))).toEqual(new Set(["live", "replayed"]));
    expect(new Set(data.map(({ time }) => time)).size).toBeLessThan(data.length);

    const paged = [];
    for (let cursor = ""; cursor !== null; ) {
      const reply = await call(`BTC-USDT/signals?timeframe=4h&limit=1&cursor=${cursor}`);
      paged.push(...reply.data);
      cursor = reply.nextCursor;
    }
    expect(paged).toEqual(data);
  });

  it("takes from as inclusive and to as exclusive", async () => {
    const { data } = await call("BTC-USDT/signals");
    const [from, to] = [data[5].time, data[20].time];
    expect((await call(`BTC-USDT/signals?from=${from}&to=${to}`)).data).toEqual(
      data.filter(({ time }) => time >= from && time < to),
    );
  });

  it("refuses an unknown market and a wrong cursor", async () => {
    expect((await call("NOPE-USDT/signals")).error.code).toBe("not_found");
    expect((await call("BTC-USDT/signals?cursor=c1")).error.fields).toHaveProperty("cursor");
  });
});

it("publishes the head from cron once a channel is set, and says so", async () => {
  await site.restart({ SIGNALS_DISCORD_WEBHOOK_URL: discord.webhookUrl });
  await site.runCron();
  const posted = "select 1 from head_publications where seq > 0";
  await vi.waitUntil(async () => (await rows(site, posted)).length > 0, { timeout: 20_000 });
  const page = await new Visitor(site).get("/performance");
  expect(discord.messages.at(-1).content).toContain(page.dom.querySelector("[data-head]").text);
  expect(page.text).toContain("Publiée sur Discord");
  expect(page.html).not.toContain(discord.webhookUrl);
});

it("still serves /performance when the database is down, and does not cache that", async () => {
  site.expectErrors(/unavailable/);
  await site.database.stop();
  const page = await new Visitor(site).get("/performance?page=1").finally(site.database.start);
  expect(page.status).toBe(200);
  expect(page.text).toMatch(/momentanément indisponible.*Ce que cela prouve/);
  expect((await new Visitor(site).get("/performance?page=1")).text).toContain("Signaux clôturés");
});
