import { beforeAll, describe, expect, it, vi } from "vitest";
import { fromCandles } from "~/domain/candles/series";
import { DAY_MS } from "~/domain/durations";
import { checkRiskLimits } from "~/services/risk/check-limits.server";
import { koinly, newTrader } from "../imports/books";
import { rows } from "../support/accounts";
import { callApi } from "../support/api";
import { storeSeries } from "../support/markets";
import { type Site, useSite } from "../support/site";

const FIRST_DAY_MS = Date.UTC(2022, 0, 1);
const CRASH_MS = Date.UTC(2022, 10, 9);

/** Through 2022 and 2023. */
function daily(closeOn: (dayMs: number) => number) {
  const candles = Array.from({ length: 730 }, (_, day) => {
    const openTimeMs = FIRST_DAY_MS + day * DAY_MS;
    const close = closeOn(openTimeMs);
    return { openTimeMs, open: close, high: close, low: close, close, volume: 1 };
  });
  return fromCandles("1d", candles);
}

async function newHolder(site: Site) {
  const account = await newTrader(site);
  const { key } = account;
  const [portfolio] = await rows(
    site,
    "select id from user_portfolios where user_id = ?",
    account.id,
  );
  const path = `/portfolios/${portfolio?.id}`;

  async function deposit(exchange: string, quantity: number, asset: string) {
    const response = await fetch(`${site.url}/api/v1${path}/imports?account=${exchange}`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body: koinly(`2022-06-15 10:00:00,,,${quantity},${asset}`),
    });
    expect(response.status).toBe(200);
  }

  async function setLimits(fields: Record<string, string>) {
    return account.browser.submit(
      await account.browser.get("/dashboard/risk"),
      "risk-limits",
      fields,
    );
  }

  await deposit("Kraken", 0.3, "BTC");
  await deposit("Binance", 4000, "USD");
  return { ...account, path, deposit, setLimits, risk: () => callApi(site, key, `${path}/risk`) };
}

describe("on real prices", () => {
  const site = useSite();
  beforeAll(async () => {
    const isOdd = (dayMs: number) => (dayMs / DAY_MS) % 2 === 1;
    const in2023 = (dayMs: number) => dayMs > Date.UTC(2022, 11, 15);
    const bitcoin = (dayMs: number) =>
      dayMs === CRASH_MS ? 15_000 : in2023(dayMs) && isOdd(dayMs) ? 25_000 : 20_000;
    await storeSeries(site, "BTC-USDT", daily(bitcoin));
  });

  async function checkLimits() {
    await rows(site, "update risk_limits set due_at_ms = 0");
    const system = await site.system();
    await Promise.all([checkRiskLimits(system, {}), checkRiskLimits(system, {})]);
  }

  it("measures the holdings, says what it leaves out, and replays the crash that history covers", async () => {
    const holder = await newHolder(site);
    await holder.deposit("Kraken", 5, "XYZ");
    const { body, roundTrips } = await holder.risk();
    expect(body.data).toMatchObject({
      value: "10000",
      unpriced: ["XYZ"],
      byAsset: {
        shares: [
          { name: "BTC", share: 0.6 },
          { name: "USD", share: 0.4 },
        ],
      },
      byAccount: {
        shares: [
          { name: "Kraken", share: 0.6 },
          { name: "Binance", share: 0.4 },
        ],
      },
      basis: { to: "2024-01-01T00:00:00Z", returnCount: 365, measuredShare: 1 },
      drawdown: { deepest: expect.closeTo(1 - 10_000 / 11_500, 6) },
      livedDrawdown: { deepest: expect.closeTo(0.15, 6) },
      advanced: {
        tails: [{ valueAtRisk: expect.closeTo(0.6 * 0.2, 6) }, { confidence: 0.99 }],
        crashes: [
          { month: "2020-03", worstChange: null, leftOut: ["BTC"] },
          { month: "2021-05", worstChange: null },
          { month: "2022-11", worstChange: expect.closeTo(-0.15, 6), coveredShare: 1 },
        ],
      },
    });
    expect(roundTrips).toBe(2);

    const { text } = await holder.browser.get("/dashboard/risk");
    expect(text).toMatch(/Valeur totale\s10\s000,00\s\$/);
    expect(text).toMatch(/-15,0\s%\s*soit\s-1\s500\s\$/);
    expect(text).toContain("Un jour sur 20");
  });

  it("keeps the advanced figures and their limit from Starter, and a portfolio from strangers", async () => {
    const [holder, stranger] = [await newHolder(site), await newHolder(site)];
    expect((await callApi(site, stranger.key, `${holder.path}/risk`)).status).toBe(404);
    const form = await holder.browser.get("/dashboard/risk");
    await rows(site, "update entitlements set plan = 'starter' where user_id = ?", holder.id);

    const { data } = (await holder.risk()).body;
    expect([data.advanced, data.volatility.yearly > 0]).toEqual([null, true]);
    expect((await holder.browser.get("/dashboard/risk")).text).not.toContain("Un jour sur 20");
    expect((await holder.browser.submit(form, "risk-limits", { value_at_risk: "5" })).status).toBe(
      403,
    );
  });

  it("alerts once for each breach, with no amount in the mail", async () => {
    const holder = await newHolder(site);
    const firings = () =>
      rows(site, "select subject from alert_firings where user_id = ?", holder.id);
    const page = await holder.setLimits({ asset_share: "50", volatility: "400" });
    expect(page.text).toContain("Limite dépassée : part d'un seul crypto-actif");

    const mail = await site.waitForMail(holder.email, /Limite de risque dépassée/);
    expect(mail.text).toMatch(/plafond de 50,0\s%/);
    expect(mail.text).not.toMatch(/BTC|\$|6\s000|60,0/);

    await holder.setLimits({ volatility: "300" });
    await checkLimits();
    expect(await firings()).toEqual([{ subject: "assetShare" }]);

    await holder.deposit("Binance", 10_000, "USD");
    await checkLimits();
    await holder.deposit("Kraken", 1, "BTC");
    await checkLimits();
    await vi.waitFor(async () => expect(await firings()).toHaveLength(2));

    await holder.setLimits({ asset_share: "", volatility: "" });
    expect(await rows(site, "select 1 from risk_limits where user_id = ?", holder.id)).toEqual([]);
  });
});

describe("on a simulated market", () => {
  const site = useSite({ markets: ["BTC-USDT"] });

  it("labels its figures, and replays no crash", async () => {
    const holder = await newHolder(site);
    expect((await holder.risk()).body.data).toMatchObject({
      simulated: true,
      volatility: { yearly: expect.any(Number) },
      livedDrawdown: null,
      advanced: { crashes: [] },
    });
    expect((await holder.browser.get("/dashboard/risk")).text).toContain("des prix inventés");
  });
});
