import { beforeAll, expect, it } from "vitest";
import { fromCandles, toCandles } from "~/domain/candles/series";
import { toIsoTime } from "~/domain/iso-time";
import { detectPatterns } from "~/domain/patterns/detect";
import { randomWalks } from "../domain/patterns/random-walks";
import { createKey, registerAs } from "../support/accounts";
import { useSite } from "../support/site";
import { store } from "./stored-markets";

const site = useSite();
const [walk] = randomWalks({ seed: 1, days: 1050 });
/** One candle in eight, over many more chunks. */
const thin = fromCandles(
  "1h",
  toCandles(walk).map((candle, i) => ({
    ...candle,
    openTimeMs: walk.openTimeMs[0] + i * 8 * 3_600_000,
  })),
);
let key: string;

beforeAll(async () => {
  await store(site, "BTC-USDT", walk);
  await store(site, "XLM-USDT", thin);
  key = await createKey(await registerAs(site, "user"));
});

async function call(symbol, query) {
  const address = `${site.url}/api/v1/markets/${symbol}/patterns?${new URLSearchParams(query)}`;
  const response = await fetch(address, { headers: { Authorization: `Bearer ${key}` } });
  return { status: response.status, ...(await response.json()) };
}

async function readAll(symbol, query) {
  const all = [];
  for (let cursor = ""; cursor !== null; ) {
    const { data, nextCursor } = await call(symbol, { ...query, cursor });
    expect(data.length).toBeLessThanOrEqual(query.limit);
    all.push(...data);
    cursor = nextCursor;
  }
  return all;
}

const expected = (series, fromMs = -Infinity, toMs = Infinity) =>
  [...detectPatterns(series)]
    .filter(({ timeMs }) => timeMs >= fromMs && timeMs < toMs)
    .map(({ timeMs, pattern, direction, score }) => ({
      time: toIsoTime(timeMs),
      pattern,
      direction,
      score,
    }));

it.each([
  ["BTC-USDT", walk],
  ["XLM-USDT", thin],
])("pages through the whole history of %s", async (symbol, series) => {
  expect(await readAll(symbol, { timeframe: series.timeframe, limit: 211 })).toEqual(
    expected(series),
  );
});

it("loses none of the patterns that share a candle, from inclusive and to exclusive", async () => {
  const [fromMs, toMs] = [walk.openTimeMs[900], walk.openTimeMs[908]];
  const rows = await readAll("BTC-USDT", {
    from: toIsoTime(fromMs),
    to: toIsoTime(toMs),
    limit: 1,
  });
  expect(rows).toEqual(expected(walk, fromMs, toMs));
  expect(new Set(rows.map(({ time }) => time)).size).toBeLessThan(rows.length);
});

it("answers with nothing where there is no candle", async () => {
  for (const query of [{ timeframe: "1h" }, { from: "2099-01-01" }, { to: "2001-01-01" }]) {
    expect(await call("BTC-USDT", query)).toMatchObject({
      status: 200,
      data: [],
      nextCursor: null,
    });
  }
});

it("names what is wrong", async () => {
  expect(await call("NOPE-USDT", {})).toMatchObject({ status: 404 });
  for (const query of [{ cursor: "c12" }, { timeframe: "5m" }, { from: "hier" }]) {
    const { status, error } = await call("BTC-USDT", query);
    expect([status, error.message]).toEqual([400, expect.stringContaining(Object.keys(query)[0])]);
  }
});
