import { expect, it } from "vitest";
import { checkEventAlerts } from "~/services/alerts/firing/check-events.server";
import { openMarket, WATCH_MS } from "../signals/market";

it("tells of live signals on the chosen side, as simulated, and never of replayed ones", async () => {
  const market = await openMarket();
  const rule = { kind: "signal", strategy: "any", side: "long", timeframe: "any" };
  for (const sql of [
    "insert into users (id, email, password_hash, created_at_ms) values ('u', 'u@example.fr', '', 0)",
    `insert into preferences (user_id, currency, time_zone, risk_per_trade_bps, max_position_bps)
     values ('u', 'EUR', 'Europe/Paris', 100, 100)`,
    "insert into entitlements (user_id, source, plan, ends_at_ms) values ('u', 'grant', 'starter', 9e12)",
    "insert into watchlist values ('u', 'BTC', 0), ('u', 'ETH', 0)",
    `insert into alerts
       (id, user_id, rule, topic, target, repeat, channels, is_urgent, status, armed_at_ms, created_at_ms)
     values ('a', 'u', '${JSON.stringify(rule)}', 'signal', 'watchlist', '15min', '[]', 0, 'active', 0, 0)`,
  ]) {
    await market.rows(sql);
  }
  async function scanAndCheck(nowMs: number) {
    await market.scan(nowMs);
    await checkEventAlerts(market.at(nowMs), {});
    return { isDone: true };
  }

  await market.deliver({ toMs: WATCH_MS });
  await scanAndCheck(WATCH_MS);
  expect(await market.rows("select 1 from signals")).not.toEqual([]);
  expect(await market.rows("select * from notifications")).toEqual([]);

  await market.watch(WATCH_MS, 4, scanAndCheck);
  const expected = await market.rows(
    `select distinct substr(symbol, 1, 3) as subject, issued_at_ms as event_at_ms from signals
     where seal_seq is not null and side = 'long' and subject in ('BTC', 'ETH') order by 1, 2`,
  );
  expect(expected.length).toBeGreaterThan(0);
  expect(await market.rows("select subject, event_at_ms from alert_firings order by 1, 2")).toEqual(
    expected,
  );
  for (const { title, body } of await market.rows("select * from notifications")) {
    expect(title).toMatch(/^Marché simulé · (BTC|ETH)-\w+ : signal/);
    expect(body).toMatch(/^Achat .+ Entrée .+, stop .+, objectif /);
  }
}, 120_000);
