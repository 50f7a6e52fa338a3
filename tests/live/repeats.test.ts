import { expect, it, vi } from "vitest";
import { HOUR, MINUTE, START, startWorld } from "./world";

const TABLES = [
  "select symbol, timeframe, start_ms, hex(bytes) from candle_chunks order by 1, 2, 3",
  "select symbol, timeframe, source, origins, analysis from market_series order by 1, 2",
  "select symbol, summary from markets order by symbol",
  "select symbol, kraken_pair, rank, is_listed from listings order by symbol",
  "select * from backfills",
  "select * from euro_rates",
];

/** A first fill, then an outage longer than Kraken's window. Each ends with an undisturbed run. */
async function play(symbols, disturbedRun) {
  const world = await startWorld(symbols, { ageDays: 32 });
  for (const hourMs of [START, START + 730 * HOUR]) {
    await disturbedRun(world, hourMs + MINUTE);
    await world.run(hourMs + 10 * MINUTE);
  }
  return { world, state: await Promise.all(TABLES.map(world.query)) };
}

/** Kills the job just before its `nth` change to the database. Returns how many it began. */
async function runUntil(world, nowMs, nth) {
  const fetch = globalThis.fetch;
  let changes = 0;
  await new Promise((resolve, reject) => {
    vi.stubGlobal("fetch", async (input, init) => {
      const body = input instanceof Request ? await input.clone().text() : "";
      const isChange = /(insert into|update|delete from) \\"(?!providers)/.test(body);
      return isChange && ++changes === nth ? new Promise(() => resolve(null)) : fetch(input, init);
    });
    world.run(nowMs).then(resolve, reject);
  });
  vi.stubGlobal("fetch", fetch);
  return changes;
}

it("leaves the same result when three jobs run at once, each market asked once", async () => {
  const symbols = ["BTC-USD", "ETH-USD"];
  const alone = await play(symbols, (world, nowMs) => world.run(nowMs));
  const together = await play(symbols, (world, nowMs) =>
    Promise.all([1, 2, 3].map(() => world.run(nowMs))),
  );
  const candleCalls = ({ kraken }) => kraken.requests.filter(({ method }) => method === "OHLC");
  expect(together.state).toEqual(alone.state);
  expect(candleCalls(together.world)).toHaveLength(candleCalls(alone.world).length);
});

it("leaves the same result wherever a job is killed", { timeout: 300_000 }, async () => {
  let changes = 0;
  const whole = await play(["BTC-USD"], async (world, nowMs) => {
    changes = Math.max(changes, await runUntil(world, nowMs, Infinity));
  });
  expect(changes).toBeGreaterThan(10);
  for (let nth = 1; nth <= changes; nth++) {
    const killed = await play(["BTC-USD"], (world, nowMs) => runUntil(world, nowMs, nth));
    expect(killed.state, `killed before change ${nth}`).toEqual(whole.state);
  }
});
