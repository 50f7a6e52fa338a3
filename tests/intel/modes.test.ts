import { beforeAll, describe, expect, it } from "vitest";
import { formatPrice } from "~/copy/format";
import { toCandles } from "~/domain/candles/series";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { arrangeBoard } from "~/domain/intel/market-board";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED, simulateHours } from "~/domain/simulation/simulate";
import { type Account, registerAs, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { eventually, headlines, TRACKER, textOf } from "./steps";

describe("on the simulated market", () => {
  const site = useSite({ markets: ["BTC-USDT", "ETH-USDT", "SOL-USDT", "XRP-USDT"] });
  let member: Account;

  beforeAll(async () => {
    member = await registerAs(site, "user");
    await site.runCron();
    await eventually(async () =>
      expect(await rows(site, "select id from intel_sources where succeeded_at_ms")).toHaveLength(
        4,
      ),
    );
  });

  function bitcoinHourAt(timeMs) {
    const fromMs = timeMs - (timeMs % HOUR_MS);
    const hours = simulateHours(DEFAULT_SEED, { fromMs, toMs: fromMs + HOUR_MS });
    return toCandles(hours(SIMULATED_MARKETS[0]))[0];
  }

  it("every card is filled and labelled, and names no real source", async () => {
    const page = await member.browser.get(TRACKER);
    expect(page.text).toContain("Marché simulé");
    expect(headlines(page).length).toBeGreaterThan(3);
    for (const id of ["#actualites", "#fear-greed", "#mentions", "#transactions"]) {
      expect(textOf(page, id)).toMatch(/Simulé.*\d/);
    }
    expect(textOf(page, "main")).not.toMatch(/Kraken|Mastodon|alternative\.me|Cryptoast/);
    expect(page.dom.querySelectorAll('main a[href^="http"]')).toHaveLength(0);
  });

  it("news and trades quote prices that traded", async () => {
    const stories = await rows(site, `select * from news where assets = '["BTC"]'`);
    const trades = await rows(site, "select * from large_trades where asset = 'BTC'");
    expect(Math.min(stories.length, trades.length)).toBeGreaterThan(0);
    for (const { title, published_at_ms } of stories) {
      expect(title).toContain(formatPrice(bitcoinHourAt(published_at_ms - HOUR_MS).close));
    }
    for (const { at_ms, price_usd } of trades) {
      expect(price_usd).toBeGreaterThanOrEqual(bitcoinHourAt(at_ms).low);
      expect(price_usd).toBeLessThanOrEqual(bitcoinHourAt(at_ms).high);
      expect(at_ms).toBeLessThan(Date.now());
    }
  });

  it("a member sees their own watchlist, and its news", async () => {
    await rows(site, "insert into watchlist values (?, 'BTC', 0)", member.id);
    const page = await member.browser.get(`${TRACKER}?only=watched`);
    expect(page.text).toMatch(/Vos favoris Dernier prix, et variation sur 24 h BTC Bitcoin/);
    expect(new Set(headlines(page).map((title) => title.split(" ")[0]))).toEqual(
      new Set(["Bitcoin"]),
    );
    const other = await registerAs(site, "user");
    expect(headlines(await other.browser.get(`${TRACKER}?only=watched`))).toEqual([]);
  });

  it("a member who scans too often is told to wait", async () => {
    const scan = () => member.browser.post(TRACKER, { intent: "full-scan" });
    for (let count = 0; count < 10; count++) expect((await scan()).path).toContain("scan=1");
    expect((await scan()).text).toContain("relevées automatiquement");
  });

  it("a member without a plan can neither look nor scan", async () => {
    const { id, browser } = await registerAs(site, "user");
    await rows(site, "delete from entitlements where user_id = ?", id);
    expect((await browser.get(TRACKER)).status).toBe(403);
    expect((await browser.post(TRACKER, { intent: "full-scan" })).path).not.toContain("scan=");
  });
});

describe("on history alone", () => {
  const site = useSite();

  it("nothing is called or made up, and each source says so", async () => {
    await rows(site, "insert into price_kind values (1, 'real')");
    const { browser } = await registerAs(site, "user");
    await site.runCron();
    const page = await browser.post(TRACKER, { intent: "full-scan" });
    expect(page.text).toContain("Aucune source n'est connectée");
    expect(textOf(page, "#sources").match(/Non connectée/g)).toHaveLength(9);
    expect(page.text.match(/Source non connectée/g)).toHaveLength(4);
    expect(page.text).not.toMatch(/simul/i);
  });
});

it("the board ranks each asset once, and leaves out a market that has stopped", () => {
  const market = (base, change, volumeRatio, asOfMs = 9 * DAY_MS) => ({
    base,
    changes: { "24h": change },
    volumeRatio,
    asOfMs,
    turnover24h: 1,
    isWatched: base === "XMR",
  });
  const board = arrangeBoard([
    market("BTC", 0.01, 1.2),
    market("BTC", 0.02, 9, 8.9 * DAY_MS),
    market("ETH", 0.05, 2),
    market("SOL", -0.03, 4),
    market("ADA", null, null),
    market("XMR", 0.9, 9, DAY_MS),
  ]);
  expect(Object.values(board).map((list) => list.map(({ base }) => base))).toEqual([
    ["XMR"],
    ["ETH", "BTC"],
    ["SOL"],
    ["SOL", "ETH", "BTC"],
  ]);
});
