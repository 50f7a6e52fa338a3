import { beforeAll, describe, expect, it } from "vitest";
import { BILLING_PATH } from "~/domain/billing/paths";
import { DAY_MS } from "~/domain/durations";
import { checkEventAlerts } from "~/services/alerts/firing/check-events.server";
import { builtHandlers } from "../access/manifest";
import { bell, nextCloseMs, storeCloses, systemAt, tick } from "../alerts/scene";
import { type Account, createKey, registerAs, rows } from "../support/accounts";
import { callApi } from "../support/api";
import { useSite } from "../support/site";
import { memberOn, putOn } from "./scene";

const site = useSite();
const ASSETS = ["ADA", "BTC", "DOT", "ETH", "LTC", "SOL", "XRP"];
const handlers = await builtHandlers();

beforeAll(async () => {
  for (const asset of ASSETS) await storeCloses(site, `${asset}-USD`, Array(60).fill(100));
});

const watch = ({ browser }: Account, asset: string, intent = "watch-asset") =>
  browser.post("/dashboard/markets/BTC-USD", { intent, asset });

/** Watched all seven during the trial, and did what `during` does. */
async function downgraded(plan = "starter", during = async (_call) => {}) {
  const member = await registerAs(site, "user");
  const key = await createKey(member, "write");
  const call = (path, method?, json?) => callApi(site, key, path, method, json);
  for (const asset of ASSETS) await call("/watchlist", "POST", { asset });
  await during(call);
  await putOn(site, member, plan);
  return { ...member, call };
}

describe("Starter's five markets", () => {
  it("are never passed, even by requests made at once", async () => {
    const member = await memberOn(site, "starter");
    await Promise.all(ASSETS.map((asset) => watch(member, asset)));
    const held = await rows(site, "select asset from watchlist where user_id = ?", member.id);
    expect(held).toHaveLength(5);

    const refused = await watch(
      member,
      ASSETS.find((one) => !held.some(({ asset }) => asset === one)),
    );
    const toast = refused.dom.querySelector("[data-toast]");
    expect(toast.text).toContain("5 marchés suivis. L'offre Pro lève cette limite");
    expect(toast.querySelector("a").getAttribute("href")).toBe(BILLING_PATH);
    expect((await watch(member, String(held[0].asset))).text).not.toContain(
      "Limite de votre offre",
    );
  });

  it("are the first watched after a downgrade, on pages and in the API alike", async () => {
    const member = await downgraded();
    const { data } = (await member.call("/watchlist")).body;
    expect(data.map(({ asset, coveredByPlan }) => [asset, coveredByPlan])).toEqual(
      ASSETS.map((asset, rank) => [asset, rank < 5]),
    );
    for (const series of ["candles", "indicators/rsi", "patterns", "signals"]) {
      expect((await member.call(`/markets/LTC-USD/${series}`)).status, series).toBe(200);
      expect((await member.call(`/markets/sol-usd/${series}`)).body.error.code).toBe(
        "plan_required",
      );
    }
    expect((await member.call("/markets/NONE-USD/candles")).status).toBe(404);
    expect((await member.call("/markets")).body.data).toHaveLength(ASSETS.length);

    const read = () => member.browser.get("/dashboard/markets/SOL-USD?timeframe=1h");
    const locked = await read();
    expect(locked.text).toContain("SOL n'en fait pas partie");
    expect(locked.text).not.toContain("RSI");
    await watch(member, "ADA", "unwatch-asset");
    expect((await read()).text).toContain("RSI");

    const signals = await member.browser.get("/dashboard/signals");
    expect(signals.text).toContain("5 marchés suivis : BTC, DOT, ETH, LTC, SOL.");
    expect(signals.text).not.toContain("XRP-USD");
  });

  it("decide which alerts fire, and delete none", async () => {
    const member = await downgraded("starter", async (call) => {
      const price = { kind: "price", way: "up", level: 105, repeat: "once" };
      for (const target of ["ETH-USD", "XRP-USD"])
        await call("/alerts", "POST", { ...price, target });
      await call("/alerts", "POST", {
        kind: "move",
        target: "watchlist",
        way: "up",
        percent: 5,
        window: "1h",
        repeat: "1h",
      });
    });
    const endMs = nextCloseMs();
    for (const symbol of ["ETH-USD", "XRP-USD"]) {
      await tick(site, { symbol, last: 110 });
      await storeCloses(site, symbol, [100, 100, 120], { endMs });
    }
    await checkEventAlerts(await systemAt(site, endMs), {});
    expect(await bell(site, member)).toEqual([
      expect.stringContaining("ETH"),
      expect.stringContaining("ETH"),
    ]);

    const { data } = (await member.call("/alerts")).body;
    expect(data.filter(({ coveredByPlan }) => !coveredByPlan)).toMatchObject([
      { target: "XRP-USD", status: "active" },
    ]);
    const form = await member.browser.get("/dashboard/alerts/new?kind=price");
    const refused = await member.browser.submit(form, "create-alert", {
      target: "SOL-USD",
      way: "up",
      level: "500",
    });
    expect(refused.text).toContain("SOL n'en fait pas partie");
  });

  it("do not apply to imports, valuation or tax", async () => {
    const { browser } = await memberOn(site, "starter");
    const member = await downgraded("pro", async (call) => {
      const [{ id }] = (await call("/portfolios")).body.data;
      const deposit = { kind: "deposit", time: "2025-01-01T00:00:00Z", account: "Kraken" };
      await call(`/portfolios/${id}/entries`, "POST", {
        ...deposit,
        receivedAsset: "SOL",
        receivedQuantity: "2",
      });
    });
    await putOn(site, member, "starter");
    const [{ id }] = (await member.call("/portfolios")).body.data;
    expect((await member.call(`/portfolios/${id}/holdings?currency=USD`)).body.data).toMatchObject([
      { asset: "SOL", value: "200" },
    ]);
    expect((await member.call("/tax/fr/2025")).status).toBe(200);
    expect(
      (await browser.get("/dashboard/portfolio-data/import")).dom.querySelector("[type=file]"),
    ).toBeTruthy();
  });
});

describe.each([
  ["whose trial has ended", null],
  ["on Starter", "starter"],
])("a member %s", (_, plan) => {
  const OWN_DATA =
    /^\/dashboard\/(settings|profile|portfolio$|portfolio-data($|\/export)|tax|support|notifications|conversation-history|affiliate|alerts$|alerts\/log|strategies$|strategies\/bots$)/;
  const paths = handlers
    .filter(({ kind, access }) => kind === "loader" && access === "member")
    .filter(({ path }) => path.startsWith("/dashboard"))
    .map(({ path }) => path.replace("BTC-USDT", "SOL-USD").replace("tax/export", "$&?year=2025"))
    .filter((path) => !/\/x\b/.test(path));
  let member: Awaited<ReturnType<typeof downgraded>>;

  beforeAll(async () => {
    member = await downgraded(plan, async (call) => {
      const [{ id }] = (await call("/portfolios")).body.data;
      const entry = { kind: "deposit", time: "2025-01-01T00:00:00Z", account: "Coffre" };
      await call(`/portfolios/${id}/entries`, "POST", {
        ...entry,
        receivedAsset: "SOL",
        receivedQuantity: "2",
      });
      const backtest = await call("/backtests", "POST", {
        market: "SOL-USD",
        timeframe: "1h",
        strategy: { id: "sma-cross", fast: 5, slow: 10 },
      });
      const bot = await call("/bots", "POST", {
        strategyId: "sma-cross",
        symbol: "SOL-USD",
        timeframe: "1h",
      });
      own.push(
        `/dashboard/strategies/backtests/${backtest.body.data.id}`,
        `/dashboard/strategies/bots/${bot.body.data.id}`,
      );
    });
  });
  const own: string[] = [];

  it("meets no error screen: a page opens, or says which plan it needs", async () => {
    expect(paths.length).toBeGreaterThan(40);
    const problems = [];
    for (const path of new Set([...paths, ...own])) {
      const { status, text, dom } = await member.browser.get(path);
      const mayBeClosed = !OWN_DATA.test(path) && !own.includes(path);
      const offersPlan =
        text.includes("Une offre est nécessaire") &&
        dom.querySelector(`main a[href="${BILLING_PATH}"]`);
      const isFine = status === 200 || (status === 403 && mayBeClosed && offersPlan);
      if (!isFine || text.includes("Une erreur s'est produite")) problems.push(`${status} ${path}`);
    }
    expect(problems).toEqual([]);
  }, 120_000);

  it.each(["portfolio-data", "portfolio-data/export.csv", "settings/export.json"])(
    "finds their data in %s",
    async (path) => {
      expect((await member.browser.get(`/dashboard/${path}`)).html).toContain("Coffre");
    },
  );
});

it("tells a member of a trial that ends, has ended, or of a failed payment", async () => {
  const member = await registerAs(site, "user");
  const banner = async () =>
    (await member.browser.get("/dashboard/profile")).dom.querySelector("main > [role=status]")
      ?.text;
  expect(await banner()).toBeUndefined();
  await rows(
    site,
    "update entitlements set ends_at_ms = ? where user_id = ?",
    Date.now() + DAY_MS,
    member.id,
  );
  expect(await banner()).toContain("Essai Pro jusqu'au");
  await putOn(site, member, null);
  expect(await banner()).toContain("a pris fin");

  await putOn(site, member, "starter");
  await rows(
    site,
    "insert into billing_subscriptions values ('s', ?, 'i', 'starter', 4900, 'past_due', 0, 0, 0, null)",
    member.id,
  );
  expect(await banner()).toMatch(/Un paiement a échoué.*reste ouverte jusqu'au/);
});
