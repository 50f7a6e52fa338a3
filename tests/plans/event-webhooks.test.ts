import { beforeAll, expect, it, vi } from "vitest";
import { checkRiskLimits } from "~/services/risk/check-limits.server";
import { tick } from "../alerts/scene";
import { enterPosition, openMarket } from "../bots/scene";
import { openMarket as openSignalMarket, WATCH_MS } from "../signals/market";
import { createKey, rows } from "../support/accounts";
import { callApi } from "../support/api";
import { FakeReceiver, FakeResolver } from "../support/fakes/webhook-receiver";
import { useSite } from "../support/site";
import { memberOn, putOn } from "./scene";

const PATH = "/dashboard/settings/webhooks";
const receiver = new FakeReceiver();
const site = useSite({ fakes: [new FakeResolver(), receiver] });

beforeAll(() => openMarket(site));

async function connected() {
  const member = await memberOn(site, "enterprise");
  const { browser } = member;
  const page = await browser.submit(await browser.get(PATH), "connect-webhook", {
    url: receiver.url,
  });
  const key = await createKey(member, "write");
  const call = async (path, json?) =>
    (await callApi(site, key, path, json && "POST", json)).body.data;
  const queued = async () =>
    (
      await rows(
        site,
        "select type from webhook_messages where user_id = ? order by seq",
        member.id,
      )
    ).map(({ type }) => type);
  return {
    ...member,
    key,
    call,
    queued,
    secret: page.dom.querySelector("[name=webhook_secret]").getAttribute("value"),
  };
}

const BACKTEST = { market: "BTC-USD", timeframe: "1h", strategy: { id: "sma-cross" } };

it("sends an Enterprise member their own events, signed and in order", async () => {
  const [member, other] = [await connected(), await connected()];
  const alert = await member.call("/alerts", {
    kind: "price",
    target: "BTC-USD",
    way: "up",
    level: 120,
    repeat: "once",
  });
  await tick(site, { symbol: "BTC-USD", last: 121 });
  const bot = await member.call("/bots", {
    strategyId: "eager",
    symbol: "BTC-USD",
    timeframe: "1h",
  });
  await enterPosition(site, bot.id);

  const [{ id: portfolioId }] = await member.call("/portfolios");
  const { html: body } = await member.browser.get("/dashboard/portfolio-data/import/exemple.csv");
  for (const dryRun of [true, false]) {
    await fetch(`${site.url}/api/v1/portfolios/${portfolioId}/imports?dryRun=${dryRun}`, {
      method: "POST",
      headers: { authorization: `Bearer ${member.key}` },
      body,
    });
  }
  const backtest = await member.call("/backtests", BACKTEST);

  const types = await member.queued();
  expect([...new Set(types)]).toEqual([
    "alert.fired",
    "order.placed",
    "order.filled",
    "import.completed",
    "backtest.finished",
  ]);
  await vi.waitFor(() => expect(receiver.requests).toHaveLength(types.length), { timeout: 30_000 });
  const received = types.map((_, index) => receiver.verify(member.secret, index));
  expect(received[0]).toMatchObject({
    type: "alert.fired",
    data: { alertId: alert.id, kind: "price" },
  });
  expect(received.slice(-2)).toMatchObject([
    { type: "import.completed", data: { portfolioId, rows: { imported: 10 } } },
    { type: "backtest.finished", data: { id: backtest.id, status: "done" } },
  ]);
  expect(types.filter((type) => type === "import.completed")).toHaveLength(1);
  expect(await other.queued()).toEqual([]);
});

it("tells of a risk limit once", async () => {
  const member = await connected();
  const [{ id }] = await member.call("/portfolios");
  const deposit = { kind: "deposit", time: "2025-01-01T00:00:00Z", account: "Kraken" };
  await member.call(`/portfolios/${id}/entries`, {
    ...deposit,
    receivedAsset: "BTC",
    receivedQuantity: "1",
  });
  await member.browser.submit(await member.browser.get("/dashboard/risk"), "risk-limits", {
    asset_share: "50",
  });
  for (let run = 0; run < 2; run++) {
    await rows(site, "update risk_limits set due_at_ms = 0");
    await checkRiskLimits(await site.system(), {});
  }
  expect(await member.queued()).toEqual(["risk.breached"]);
});

it("keeps the address after a downgrade, and sends nothing to it", async () => {
  const member = await connected();
  await putOn(site, member, "pro");
  expect(await member.call("/backtests", BACKTEST)).toMatchObject({ status: "done" });
  expect(await member.queued()).toEqual([]);
  const { text } = await member.browser.get(PATH);
  expect(text).toContain("demande au moins l'offre Enterprise");
  expect(text).toContain(receiver.host);
});

it("tells of live signals on watched markets as they open and close, and of no other", async () => {
  const market = await openSignalMarket();
  for (const sql of [
    "insert into users (id, email, password_hash, created_at_ms) values ('u', 'u@example.fr', '', 0)",
    "insert into entitlements (user_id, source, plan, ends_at_ms) values ('u', 'grant', 'enterprise', 9e12)",
    "insert into watchlist values ('u', 'BTC', 0), ('u', 'ETH', 0)",
    "insert into webhook_endpoints values ('u', 'events', 'hooks.example.fr', '', '', null, 0)",
  ]) {
    await market.rows(sql);
  }
  await market.deliver({ toMs: WATCH_MS });
  await market.scan(WATCH_MS);
  await market.watch(WATCH_MS, 4);

  const [live] = await market.rows(
    `select count(seal_seq) as opened, count(reveal_seq) as closed from signals
     where substr(symbol, 1, 3) in ('BTC', 'ETH')`,
  );
  expect(live.closed).toBeGreaterThan(0);
  expect(
    await market.rows(
      `select sum(type = 'signal.opened') as opened, sum(type = 'signal.closed') as closed
       from webhook_messages where body ->> '$.data.simulated'`,
    ),
  ).toEqual([live]);
}, 120_000);
