import { beforeEach, describe, expect, it } from "vitest";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { refreshSource } from "~/services/intel/refresh-source.server";
import { storeNews } from "~/services/intel/store-news.server";
import { sweepIntel } from "~/services/intel/sweep.server";
import { purgeExpired } from "~/services/jobs/purge.server";
import { advanceSimulation } from "~/services/markets/advance-simulation.server";
import { publishDelivery } from "~/services/webhooks/publish.server";
import { connect } from "~db/client";
import { rows } from "../support/accounts";
import { useSite } from "../support/site";

const site = useSite({ markets: ["BTC-USDT", "ETH-USDT"] });
const TABLES = [
  "news_assets",
  "news",
  "social_mentions",
  "large_trades",
  "fear_greed",
  "webhook_deliveries",
];
const SOURCES = ["simulated-news", "simulated-social", "simulated-trades", "simulated-fear-greed"];

function reset() {
  return site.db.batch([
    ...TABLES.map((table) => `delete from ${table}`),
    "delete from sqlite_sequence where name = 'news'",
    "update intel_sources set due_at_ms = 0",
    "insert or ignore into webhook_sources values ('s', 'Essai', 'tradingview', 'salt', 0)",
    `insert into webhook_deliveries values ('d', 's', 'f', 0, 'BTC monte', 'pending', ${startMs})`,
  ]);
}

const startMs = Date.now();
const contents = () => Promise.all(TABLES.map((table) => rows(site, `select * from ${table}`)));

/** A context that loses its database after this many round trips. */
function dyingAfter(ctx, limit) {
  let count = 0;
  const usage = {
    durationMs: 0,
    get roundTrips() {
      return count;
    },
    set roundTrips(next) {
      if (next > limit) throw new Error("killed");
      count = next;
    },
  };
  return { ...ctx, db: connect(ctx.config.database, usage) };
}

beforeEach(reset);

describe.each([
  ...SOURCES.map((id) => [id, (ctx) => refreshSource(ctx, { id })]),
  ["a delivery", (ctx) => publishDelivery(ctx, { id: "d" })],
])("the job for %s", (_, run) => {
  it("leaves the same result when doubled, or killed at any point and run again", async () => {
    const earlier = await site.system();
    const ctx = { ...earlier, nowMs: earlier.nowMs + 2 * MINUTE_MS };
    const before = await contents();
    await run(ctx);
    const expected = await contents();
    expect(expected).not.toEqual(before);

    await reset();
    await Promise.all([run(ctx), run(ctx)]);
    expect(await contents()).toEqual(expected);

    for (let limit = 1, wasKilled = true; wasKilled; limit++) {
      await reset();
      wasKilled = await run(dyingAfter(ctx, limit)).then(
        () => false,
        () => true,
      );
      // As when the lease has run out.
      await rows(site, "update intel_sources set due_at_ms = 0");
      await run(ctx);
      expect(await contents(), `killed after ${limit}`).toEqual(expected);
    }
  });
});

it("the sweep finds what is due, a killed job's source once its lease has run out", async () => {
  const ctx = await site.system();
  async function sweptAt(nowMs) {
    const ids = [];
    const JOBS = {
      sendBatch: async (messages) => ids.push(...messages.map(({ body }) => body.id)),
    };
    await sweepIntel({ ...ctx, nowMs, bindings: { ...ctx.bindings, JOBS } }, {});
    return ids;
  }
  expect(await sweptAt(ctx.nowMs)).toEqual(["d", ...SOURCES]);
  await expect(refreshSource(dyingAfter(ctx, 1), { id: SOURCES[0] })).rejects.toThrow();
  expect(await sweptAt(ctx.nowMs)).not.toContain(SOURCES[0]);
  expect(await sweptAt(ctx.nowMs + 2 * MINUTE_MS)).toContain(SOURCES[0]);
});

it("feeds that bring one story at the same instant store it once", async () => {
  const ctx = await site.system();
  const story = { origin: "feed", title: "Le bitcoin repart", publishedAtMs: ctx.nowMs };
  const stored = await Promise.all(
    ["A", "B", "C"].map((name) => storeNews(ctx, [{ ...story, identity: name, sourceName: name }])),
  );
  expect(stored.flat()).toHaveLength(1);
});

it("news is tagged with a followed market that has no name", async () => {
  const ctx = await site.system();
  const story = { identity: "a", origin: "feed", sourceName: "A", publishedAtMs: ctx.nowMs };
  await rows(site, "insert into markets values ('WIF-USD', 'WIF', 'USD', 1, 0, '{}')");
  const [item] = await storeNews(ctx, [{ ...story, title: "$WIF devance $HYPE" }]);
  await rows(site, "delete from markets where base = 'WIF'");
  expect(item.assets).toEqual(["WIF"]);
});

it("a delivery whose sender cut an emoji in half is published", async () => {
  await rows(site, "update webhook_deliveries set body = ?", '{"title":"BTC monte \\ud83d !"}');
  await publishDelivery(await site.system(), { id: "d" });
  expect(await rows(site, "select title from news")).toEqual([{ title: "BTC monte !" }]);
});

it("simulated items are renewed as time passes, and old ones purged", async () => {
  const ctx = await site.system();
  const sizes = async () => (await contents()).map((table) => table.length);
  const refreshAt = (nowMs) =>
    Promise.all(SOURCES.map((id) => refreshSource({ ...ctx, nowMs }, { id })));
  await refreshAt(ctx.nowMs);
  const first = await sizes();
  await purgeExpired(ctx, {});
  expect(await sizes()).toEqual(first);

  await advanceSimulation({ ...ctx, nowMs: ctx.nowMs + 2 * DAY_MS }, {});
  await refreshAt(ctx.nowMs + 2 * DAY_MS);
  const grew = (await sizes()).map((size, index) => size > first[index]);
  expect(grew).toEqual([true, true, false, true, true, false]);

  await purgeExpired({ ...ctx, nowMs: ctx.nowMs + 400 * DAY_MS }, {});
  expect(await sizes()).toEqual([0, 0, 2, 0, 0, 0]);
});
