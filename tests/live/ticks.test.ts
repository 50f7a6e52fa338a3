import { once } from "node:events";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { simulateHours } from "~/domain/simulation/simulate";
import { absorbTicks } from "~/services/ticks/absorb.server";
import { type Account, register, rows } from "../support/accounts";
import { FakeKrakenSocket } from "../support/fakes/kraken-socket";
import { unreachableSources } from "../support/live";
import { useSite } from "../support/site";
import { followPairs, listenToTicks, openCrowd, timeTrade } from "../support/ticks";

const PATIENT = { timeout: 30_000, interval: 50 };
const HOUR = 3_600_000;

async function storedQuotes(site) {
  const [row] = await rows(site, "select quotes from latest_quotes");
  return JSON.parse(String(row?.quotes ?? "{}"));
}

describe("ticks from Kraken", () => {
  const exchange = new FakeKrakenSocket({ "BTC/USD": 60_000, "ETH/USD": 3000 });
  const site = useSite({ isLive: true, fakes: [exchange, unreachableSources] });
  let member: Account;
  const hears = ({ messages }, price) =>
    vi.waitUntil(() => messages.some(({ quotes }) => quotes["BTC-USD"]?.price === price), PATIENT);

  beforeAll(async () => {
    member = await register(site);
    await followPairs(site, exchange, ["BTC/USD", "ETH/USD", "GONE/USD"]);
  });

  it("reach every browser over one connection, starting with the last prices", async () => {
    const tabs = await openCrowd(site, 25);
    await hears(tabs[0], 60_000);
    await timeTrade(exchange, tabs, { pair: "BTC/USD", price: 60_001.5 });
    const last = { source: "kraken", quotes: { "BTC-USD": { price: 60_001.5 } } };
    expect(tabs.map(({ messages }) => messages.at(-1))).toMatchObject(tabs.map(() => last));
    expect(exchange.connections).toBe(1);
  });

  it("are stored with no browser open", async () => {
    await vi.waitFor(async () => {
      expect(await storedQuotes(site)).toMatchObject({ "ETH-USD": { price: 3000 } });
    }, PATIENT);
  });

  it("are refused to a visitor and to another site's page", async () => {
    await expect(listenToTicks(site, { cookies: {} })).rejects.toThrow("302");
    await expect(listenToTicks(site, member.browser, "https://autre.example")).rejects.toThrow(
      "403",
    );
    expect((await member.browser.get("/live/prices")).status).toBe(426);
  });

  it("answers a ping, and hangs up on anything else", async () => {
    const tab = await listenToTicks(site, member.browser);
    await vi.waitUntil(() => tab.messages.length > 0, PATIENT);
    tab.socket.send("ping");
    expect(String((await once(tab.socket, "message"))[0])).toBe("pong");
    tab.socket.send("subscribe");
    expect((await once(tab.socket, "close"))[0]).toBe(1008);
  });

  it("stop at 20 tabs for one member", async () => {
    const { browser } = await register(site);
    const tabs = await Promise.all(Array.from({ length: 20 }, () => listenToTicks(site, browser)));
    await expect(listenToTicks(site, browser)).rejects.toThrow("429");
    tabs[0].socket.close();
    await vi.waitFor(() => listenToTicks(site, browser), PATIENT);
  });

  it("resume by themselves after the exchange hangs up", async () => {
    const tab = await listenToTicks(site, member.browser);
    exchange.disconnect();
    exchange.trade("BTC/USD", 59_000);
    await hears(tab, 59_000);
    expect(exchange.connections).toBe(2);

    await vi.waitFor(
      async () => {
        await site.runCron();
        const [health] = await rows(site, "select * from providers where name = 'kraken-ticks'");
        expect(health?.error).toBe("Currency pair not supported GONE/USD");
        expect(health?.answered_at_ms).toBeGreaterThanOrEqual(Number(health?.failed_at_ms));
      },
      { ...PATIENT, interval: 1000 },
    );
  });
});

describe("simulated ticks", () => {
  const site = useSite({ markets: ["BTC-USDT"] });

  it("are labelled, and stay within the candle that will be stored", async () => {
    const { messages } = await listenToTicks(site, (await register(site)).browser);
    await site.runCron();
    const { source, quotes } = await vi.waitUntil(() => messages[1], PATIENT);
    const { price, atMs } = quotes["BTC-USDT"];
    const fromMs = atMs - (atMs % HOUR);
    const profile = SIMULATED_MARKETS.find(({ symbol }) => symbol === "BTC-USDT");
    const { low, high } = simulateHours(1, { fromMs, toMs: fromMs + HOUR })(profile);
    expect([source, Object.keys(quotes)]).toEqual(["simulation", ["BTC-USDT"]]);
    expect(price >= low[0] && price <= high[0]).toBe(true);
    await vi.waitUntil(async () => (await storedQuotes(site))["BTC-USDT"], PATIENT);
  });
});

describe("the ticks job", () => {
  const site = useSite();
  const move = (symbol, last, atMs) => ({ symbol, last, high: last, low: last, fromMs: 0, atMs });

  it("keeps each market's newest price, whatever the order and however often", async () => {
    const ctx = await site.system();
    const early = [move("BTC-USD", 1, 1000), move("PEPE-USD", 0.00001462, 1000)];
    const late = [move("BTC-USD", 2, 2000), move("1INCH-USD", 0.3, 2000)];
    for (const moves of [late, early, late, early]) {
      await absorbTicks(ctx, { source: "kraken", moves });
    }
    expect(await storedQuotes(site)).toEqual({
      "BTC-USD": { price: 2, atMs: 2000 },
      "PEPE-USD": { price: 0.00001462, atMs: 1000 },
      "1INCH-USD": { price: 0.3, atMs: 2000 },
    });
    await expect(absorbTicks(ctx, { source: "simulation", moves: late })).rejects.toThrow("réels");
  });
});
