import { beforeAll, describe, expect, it, vi } from "vitest";
import { BACKTESTS } from "~/copy/backtests/messages";
import { playBacktest } from "~/services/backtests/jobs.server";
import { lifelikeHours, sharedSeries } from "../domain/sample-series";
import { type Account, createKey, registerAs, rows } from "../support/accounts";
import { storeSeries } from "../support/markets";
import { hasSharedData, readSharedData } from "../support/shared-data";
import { useSite } from "../support/site";

const site = useSite();
const ONE = { market: "sol-usdt", timeframe: "1h", strategy: { id: "sma-cross", fast: 10 } };
const TWO = { ...ONE, market: undefined, markets: ["SOL-USDT", "XRP-USDT"] };
let member: Account;
let key: string;

async function call(method, path, body?, bearer = key) {
  const init = {
    method,
    headers: { authorization: `Bearer ${bearer}` },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${site.url}/api/v1/backtests${path}`, init);
  return { status: response.status, ...(await response.json()) };
}

function ended(id) {
  const read = async () => {
    const { data } = await call("GET", `/${id}`);
    expect(["queued", "running"]).not.toContain(data.status);
    return data;
  };
  return vi.waitFor(read, { timeout: 50_000, interval: 100 });
}

async function run(body) {
  const { data, error } = await call("POST", "", body);
  expect(error).toBeUndefined();
  return ended(data.id);
}

/** A copy of a run, as it is when its first message has been lost. */
async function strand(id, attempts = 0) {
  const copy = crypto.randomUUID();
  const columns =
    "id, user_id, name, is_simulated, status, attempts, due_at_ms, created_at_ms, spec";
  const values = "?, user_id, name, is_simulated, 'queued', ?, 1, created_at_ms, spec";
  await rows(
    site,
    `insert into backtests (${columns}) select ${values} from backtests where id = ?`,
    copy,
    attempts,
    id,
  );
  return copy;
}

const play = async (id, rank) => playBacktest(await site.system(), { id, rank });
const leftovers = (id) =>
  rows(
    site,
    "select backtest_id from backtest_markets where backtest_id = ?1 union all select backtest_id from backtest_curves where backtest_id = ?1",
    id,
  );

beforeAll(async () => {
  member = await registerAs(site, "user");
  key = await createKey(member, "write");
  await storeSeries(site, "SOL-USDT", lifelikeHours(3000));
  await storeSeries(site, "XRP-USDT", lifelikeHours(3000, 8));
  await storeSeries(site, "SOL-EUR", lifelikeHours(48));
});

it.skipIf(!hasSharedData).each([0, 1, 2])(
  "matches vectorbt to the cent in run %i",
  async (position) => {
    const { expected, ...body } = JSON.parse(
      readSharedData("reference", "backtests.json").toString(),
    )[position];
    await storeSeries(site, body.market, sharedSeries(`${body.market}_${body.timeframe}.csv`));
    const result = await run(body);
    expect(result.finalEquity).toBeCloseTo(expected.finalEquity, 3);
    expect(result.maxDrawdown).toBeCloseTo(expected.maxDrawdown, 5);
    expect(result.trades).toHaveLength(expected.closedTrades);
    expect(result.trades.slice(0, 3)).toMatchObject(
      expected.firstTrades.map((trade) => ({
        ...trade,
        entryPrice: expect.closeTo(trade.entryPrice, 5),
        exitPrice: expect.closeTo(trade.exitPrice, 5),
      })),
    );
  },
);

it("answers a short run at once, lists it and deletes it", async () => {
  const { data } = await call("POST", "", { ...ONE, from: "2024-02-01", name: "Essai" });
  expect(data).toEqual({ id: expect.any(String), status: "done" });
  const [listed] = (await call("GET", "")).data;
  expect(listed).toMatchObject({
    id: data.id,
    name: "Essai",
    from: "2024-02-01T00:00:00Z",
    simulated: false,
  });
  expect((await call("POST", `/${data.id}/cancel`)).error.message).toBe(BACKTESTS.alreadyEnded);
  expect((await call("DELETE", `/${data.id}`)).status).toBe(200);
  expect((await call("GET", `/${data.id}`)).status).toBe(404);
  expect(await leftovers(data.id)).toEqual([]);
});

it.each([
  [{ market: undefined }, "markets", BACKTESTS.chooseMarket],
  [{ markets: ["XRP-USDT"] }, "market", BACKTESTS.marketOrMarkets],
  [{ market: "NOPE-USDT" }, "market", "NOPE-USDT n'existe pas"],
  [{ ...TWO, markets: ["SOL-USDT", "SOL-EUR"] }, "markets", BACKTESTS.mixedQuotes],
  [{ from: "2024-03-01", to: "2024-02-01" }, "from", BACKTESTS.reversedPeriod],
  [{ to: "2020-01-01" }, "from", "son historique va du 1er janv. 2024"],
  [{ to: "2024-02-30" }, "to", BACKTESTS.badDate],
  [{ capital: "-5" }, "capital", "entre 1 et"],
  [{ feeRate: "0.5" }, "feeRate", "un taux entre"],
  [{ strategy: undefined }, "strategy", "stratégie"],
  [{ strategy: { id: "sma-cross", slow: 501 } }, "strategy.slow", "entre 2 et 500"],
  [{ strategy: { id: "sma-cross", fats: 5 } }, "strategy", "fats"],
])("refuses %o and names the cause", async (change, field, message) => {
  const { status, error } = await call("POST", "", { ...ONE, ...change });
  expect([status, error.fields]).toEqual([400, { [field]: expect.stringContaining(message) }]);
});

describe("a queued run", () => {
  let whole: { id: string };
  beforeAll(async () => {
    whole = await run(TWO);
  });

  it("is worth its markets run apart", async () => {
    const apart = await Promise.all(
      TWO.markets.map((market) => run({ ...ONE, market, capital: 5000 })),
    );
    expect(whole.finalEquity).toBeCloseTo(apart[0].finalEquity + apart[1].finalEquity, 6);
    expect(whole.trades).toHaveLength(apart[0].closedTrades + apart[1].closedTrades);
  });

  it("comes to the same result after doubled and lost messages", async () => {
    const id = await strand(whole.id);
    await Promise.all([play(id, 0), play(id, 0), play(id, 5)]);
    await play(id, 0);
    const { data } = await call("GET", `/${id}`);
    expect(data).toMatchObject({ status: "running", progress: 0.5 });
    expect(data).not.toHaveProperty("trades");

    await rows(site, "update backtests set due_at_ms = 1 where id = ?", id);
    await site.runCron();
    expect(await ended(id)).toEqual({ ...whole, id });
    expect(await rows(site, "select 1 from backtest_curves where backtest_id = ?", id)).toEqual([]);
  });

  it("stays cancelled, and leaves nothing behind", async () => {
    const id = await strand(whole.id);
    await play(id, 0);
    expect((await call("POST", `/${id}/cancel`)).data).toEqual({ id, status: "cancelled" });
    await play(id, 1);
    expect((await ended(id)).status).toBe("cancelled");
    expect(await leftovers(id)).toEqual([]);
  });

  it("is given up once it has been cut short five times", async () => {
    const id = await strand(whole.id, 5);
    await play(id, 0);
    expect(await ended(id)).toMatchObject({
      status: "failed",
      failure: expect.stringContaining("interrompu"),
    });
  });

  it("is refused while five others wait", async () => {
    const ids = await Promise.all(Array.from({ length: 5 }, () => strand(whole.id)));
    await rows(site, "update backtests set due_at_ms = 9e15 where due_at_ms is not null");
    expect(await call("POST", "", TWO)).toMatchObject({
      status: 429,
      error: { message: BACKTESTS.tooManyUnfinished },
    });
    for (const id of ids) await call("DELETE", `/${id}`);
  });

  it("belongs to its owner, and is started by a key that writes", async () => {
    const stranger = await createKey(await registerAs(site, "user"), "write");
    for (const [method, path] of [
      ["GET", ""],
      ["DELETE", ""],
      ["POST", "/cancel"],
    ]) {
      expect((await call(method, `/${whole.id}${path}`, undefined, stranger)).status).toBe(404);
    }
    expect((await call("GET", "", undefined, stranger)).data).toEqual([]);
    expect((await call("POST", "", ONE, await createKey(member, "read"))).status).toBe(403);
  });
});
