import { beforeAll, describe, expect, it } from "vitest";
import * as z from "zod";
import { INDICATORS } from "~/domain/indicators/registry";
import { builtHandlers } from "../access/manifest";
import { lifelikeHours, ramp, seriesOf } from "../domain/sample-series";
import { createKey, registerAs } from "../support/accounts";
import { callApi, readPages } from "../support/api";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";

const site = useSite();
const hours = lifelikeHours(1200);
let key: string;
const get = (path) => callApi(site, key, path);

beforeAll(async () => {
  await storeSeries(site, "BTC-USDT", seriesOf(ramp(10, 70, 60)));
  await storeSeries(site, "ETH-USDT", hours, "binance-file");
  const thin = ramp(10, 3010, 3000).map((close, i) => (i % 200 === 0 ? close : null));
  await storeSeries(site, "XMR-USDT", seriesOf(thin, "1h"));
  key = await createKey(await registerAs(site, "user"));
  // The first use of a key is noted, which takes a round trip of its own.
  await get("/markets");
});

describe("candles", () => {
  it("come with their source, in two round trips", async () => {
    const { body, roundTrips } = await get(
      "/markets/btc-usdt/candles?from=2024-01-02&to=2024-01-03",
    );
    expect(body).toEqual({
      data: [{ time: "2024-01-02T00:00:00Z", open: 11, high: 13, low: 10, close: 12, volume: 10 }],
      nextCursor: null,
      symbol: "BTC-USDT",
      timeframe: "1d",
      source: "csv-file",
      simulated: false,
    });
    expect(roundTrips).toBe(2);
  });

  it.each([
    ["from=2024-01-02T00:00:00.000Z&to=2024-01-04T00:00:00Z", [12, 13]],
    ["from=2024-01-02T00:00:01Z&to=2024-01-04T00:00:01Z", [13, 14]],
    ["from=2024-01-02T01:00:00+01:00&to=2024-01-02T20:00:00-05:00", [12, 13]],
    ["from&to=2024-01-02T00:00", [11]],
    ["from=2024-01-02&to=2024-01-02", []],
    ["from=2030-01-01", []],
    ["timeframe=1h", []],
  ])("take %s", async (query, closes) => {
    const { body } = await get(`/markets/BTC-USDT/candles?${query}`);
    expect(body.data.map(({ close }) => close)).toEqual(closes);
  });

  it("are paged by 500, each once", async () => {
    const pages = await readPages(site, key, "/markets/ETH-USDT/candles?timeframe=1h");
    expect(pages.map(({ length }) => length)).toEqual([500, 500, 200]);
    expect(pages.flat().map(({ close }) => close)).toEqual([...hours.close]);
  });

  it("fill each page on a thin market, and end without an empty one", async () => {
    const pages = await readPages(site, key, "/markets/XMR-USDT/candles?timeframe=1h&limit=5");
    expect(pages.map(({ length }) => length)).toEqual([5, 5, 5]);
  });
});

describe("indicators", () => {
  it("leave out the warm-up", async () => {
    const { body } = await get("/markets/BTC-USDT/indicators/sma?period=3&limit=1");
    expect(body.data).toEqual([{ time: "2024-01-03T00:00:00Z", value: 12 }]);
    expect(body.parameters).toEqual({ period: 3 });
  });

  it.each(Object.keys(INDICATORS))(
    "%s does not depend on the range or the paging",
    async (name) => {
      const path = `/markets/ETH-USDT/indicators/${name}?timeframe=1h&period=14`;
      const { body } = await get(`${path}&limit=5000`);
      const late = await readPages(site, key, `${path}&from=2024-02-10&limit=100`);
      expect(late.flat()).toEqual(body.data.slice(-240));
      expect(Object.keys(body.data[0])).toEqual(["time", ...INDICATORS[name].outputs]);
    },
  );
});

describe("a refusal", () => {
  it.each([
    ["candles?timeframe=5m", "timeframe"],
    ["candles?from=hier", "from"],
    ["candles?to=2024-02-30", "to"],
    ["candles?to=2024-01-01&to=2024-01-02", "to"],
    ["candles?from=2024-02-01&to=2024-01-01", "from"],
    ["candles?limit=5001", "limit"],
    ["candles?limit=0", "limit"],
    ["candles?limit=dix", "limit"],
    ["candles?cursor=abc", "cursor"],
    ["indicators/rsi?period=1", "period"],
    ["indicators/rsi?period=2.5", "period"],
    ["indicators/rsi?period=x", "period"],
    ["indicators/rsi?fast=3", "fast"],
    ["indicators/macd?fast=30", "fast"],
  ])("of %s names « %s »", async (call, parameter) => {
    const { status, body } = await get(`/markets/BTC-USDT/${call}`);
    expect([status, body.error.code]).toEqual([400, "invalid"]);
    expect(body.error.message).toContain(`Le paramètre « ${parameter} »`);
  });

  it.each([
    ["NON-USDT/candles", "Ce marché"],
    ["NON-USDT/indicators/rsi", "Ce marché"],
    ["BTC-USDT/indicators/constructor", "Cet indicateur"],
  ])("of %s is a 404", async (call, subject) => {
    const { status, body } = await get(`/markets/${call}`);
    expect([status, body.error.code]).toEqual([404, "not_found"]);
    expect(body.error.message).toContain(`${subject} n'existe pas`);
  });
});

it("lists the markets", async () => {
  const { body } = await get("/markets");
  expect(body.data.map(({ symbol }) => symbol)).toEqual(["BTC-USDT", "ETH-USDT", "XMR-USDT"]);
  expect(body.data[0]).toMatchObject({
    price: 70,
    asOf: "2024-03-01T00:00:00Z",
    stale: true,
    change30d: 0.75,
    turnover24h: 700,
    trend: "up",
  });
});

describe("openapi.json", () => {
  const document = async () => (await callApi(site, null, "/openapi.json")).body;

  it("describes every route of the API, to anyone", async () => {
    const { openapi, paths } = await document();
    const described = Object.keys(paths).map(
      (path) => `/api/v1${path.replace("{symbol}", "BTC-USDT").replace(/\{\w+\}/g, "x")}`,
    );
    const served = (await builtHandlers()).filter(({ access }) => access === "api-key");
    expect(openapi).toBe("3.1.0");
    expect(new Set(described)).toEqual(new Set(served.map(({ path }) => path)));
    expect(paths["/markets/{symbol}/candles"].get.parameters).toMatchObject([
      { name: "symbol", in: "path", required: true },
      { name: "timeframe", in: "query", required: false, schema: { default: "1d" } },
      { name: "from", required: false, schema: { type: "string" } },
      { name: "to" },
      { name: "limit", schema: { type: "integer", maximum: 5000, default: 500 } },
      { name: "cursor" },
    ]);
  });

  it.each(["/markets", "/markets/{symbol}/candles", "/markets/{symbol}/indicators/{indicator}"])(
    "is true of %s",
    async (path) => {
      const { schema } = (await document()).paths[path].get.responses[200].content[
        "application/json"
      ];
      const { body } = await get(
        path.replace("{symbol}", "BTC-USDT").replace("{indicator}", "macd"),
      );
      expect(z.fromJSONSchema(schema).parse(body)).toEqual(body);
    },
  );
});
