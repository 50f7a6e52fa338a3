import { describe, expect, it } from "vitest";
import { fromCandles } from "~/domain/candles/series";
import { storeCandles } from "~/services/markets/store-candles.server";
import { DAY, HOUR, MINUTE, START, startWorld } from "./world";

const STEPS = { "1h": HOUR, "4h": 4 * HOUR, "1d": DAY };
const DOWN = () => new Response("<h1>502</h1>", { status: 502 });
const prices = (candles) => candles.map(({ volume: _, ...rest }) => rest);

/** Every closed candle is stored, with the prices that traded, and no other. */
async function expectComplete(world, nowMs, symbol = "BTC-USD") {
  for (const [timeframe, stepMs] of Object.entries(STEPS)) {
    const traded = world.tape.candles(symbol, stepMs, 0, nowMs - stepMs);
    expect(prices(await world.candles(timeframe, symbol)), timeframe).toEqual(prices(traded));
  }
}

describe("the first fill", () => {
  it("takes closed candles from Kraken, and older ones from Coinbase, page by page", async () => {
    const world = await startWorld(["BTC-USD"], { ageDays: 70 });
    await world.run(START + MINUTE);
    await expectComplete(world, START);
    expect(await world.series("1h")).toEqual({
      source: "kraken",
      origins: [
        { source: "coinbase", fromMs: world.tape.firstTradeMs, toMs: START - 719 * HOUR },
        { source: "kraken", fromMs: START - 719 * HOUR, toMs: START },
      ],
    });
    expect((await world.series("1d")).origins).toMatchObject([{ source: "kraken" }]);
    expect(await world.query("select * from backfills")).toEqual([]);
  });

  it("goes back a year in hours, and to the market's first day in days", async () => {
    const world = await startWorld(["BTC-USD"], { ageDays: 1400 });
    await world.run(START + MINUTE);
    expect(await world.candles("1d")).toHaveLength(1400);
    expect(await world.candles("1h")).toHaveLength(365 * 24 + 9);
  });

  it("leaves out the buckets that Coinbase has not", async () => {
    const world = await startWorld();
    world.coinbase.missing.add(START - 800 * HOUR);
    await world.run(START + MINUTE);
    const times = (await world.candles("1h")).map(({ openTimeMs }) => openTimeMs);
    expect(times).toHaveLength(40 * 24 + 9 - 1);
    expect(times).not.toContain(START - 800 * HOUR);
  });

  it.each([
    ["does not quote the market", { symbols: [] }],
    ["gives its ticker to another asset", { scale: 3 }],
  ])("stops at Kraken's window when Coinbase %s", async (_case, change) => {
    const world = await startWorld();
    Object.assign(world.coinbase, change);
    await world.run(START + MINUTE);
    expect(await world.candles("1h")).toHaveLength(719);
    expect(await world.query("select * from backfills")).toEqual([]);
  });

  it("carries on a market that history files began, without rewriting them", async () => {
    const world = await startWorld(["BTC-USD", "BTC-USDT"], { ageDays: 900 });
    const file = world.tape.candles("BTC-USDT", DAY, 0, START - 800 * DAY);
    const series = [fromCandles("1d", file)];
    await storeCandles(world.ctx, { symbol: "BTC-USDT", source: "csv-file", series });
    world.coinbase.symbols = ["BTC-USDT"];
    await world.run(START + MINUTE);
    const days = await world.candles("1d", "BTC-USDT");
    expect(days).toHaveLength(900);
    expect(days.slice(0, file.length)).toEqual(file);
    const { origins } = await world.series("1d", "BTC-USDT");
    expect(origins.map(({ source }) => source)).toEqual(["csv-file", "coinbase", "kraken"]);
  });
});

describe("afterwards", () => {
  it("asks for hours alone, once an hour, and rolls them up", async () => {
    const world = await startWorld();
    await world.run(START + MINUTE);
    world.kraken.requests.length = 0;
    for (const minutes of [2, 59, 60, 61, 15 * 60]) await world.run(START + minutes * MINUTE);
    expect(world.kraken.requests.map(({ query }) => query.get("interval"))).toEqual(["60", "60"]);
    await expectComplete(world, START + 15 * HOUR);
  });

  it.each([30, 719, 720, 722, 2000])("fills an outage of %d hours", async (hours) => {
    const world = await startWorld();
    await world.run(START + MINUTE);
    await world.run(START + hours * HOUR + MINUTE);
    await expectComplete(world, START + hours * HOUR);
    expect((await world.series("1h")).source).toBe("kraken");
  });

  it("shows a gap that no source can fill", async () => {
    const world = await startWorld();
    world.coinbase.symbols = [];
    await world.run(START + MINUTE);
    await world.run(START + 1000 * HOUR + MINUTE);
    expect(await world.candles("1h")).toHaveLength(2 * 719);
    expect(await world.candles("1d")).toEqual(
      world.tape.candles("BTC-USD", DAY, 0, START + 1000 * HOUR - DAY),
    );
  });

  it("keeps a gap for later while Coinbase is down", async () => {
    const world = await startWorld();
    await world.run(START + MINUTE);
    world.coinbase.override = DOWN;
    await world.run(START + 1000 * HOUR + MINUTE);
    world.coinbase.override = undefined;
    await world.run(START + 1000 * HOUR + 7 * MINUTE);
    await expectComplete(world, START + 1000 * HOUR);
  });
});

describe("when Kraken is down", () => {
  it("waits five minutes, turns to Coinbase, then comes back and rewrites nothing", async () => {
    const world = await startWorld(["BTC-USD"], { ageDays: 10 });
    await world.run(START + MINUTE);
    world.kraken.outage = "EService:Unavailable";
    await world.run(START + 61 * MINUTE);
    expect((await world.candles("1h")).at(-1)?.openTimeMs).toBe(START - HOUR);

    await world.run(START + 66 * MINUTE);
    const borrowed = (await world.candles("1h")).at(-1);
    expect(borrowed).toMatchObject({ openTimeMs: START, volume: 30 });
    expect((await world.series("1h")).source).toBe("coinbase");

    world.kraken.outage = undefined;
    await world.run(START + 121 * MINUTE);
    expect((await world.candles("1h")).at(-2)).toEqual(borrowed);
    const { source, origins } = await world.series("1h");
    expect(source).toBe("kraken");
    expect(origins[1]).toEqual({ source: "coinbase", fromMs: START, toMs: START + HOUR });
  });

  it("stays stale rather than take another asset's candles", async () => {
    const world = await startWorld();
    await world.run(START + MINUTE);
    world.kraken.outage = DOWN;
    world.coinbase.scale = 3;
    await world.run(START + 3 * HOUR + MINUTE);
    expect((await world.candles("1h")).at(-1)?.openTimeMs).toBe(START - HOUR);
  });

  it("starts from Coinbase's well-known assets, and moves to Kraken when it can", async () => {
    const world = await startWorld(["BTC-USD", "OBSCURE-USD", "USDT-USD"]);
    world.kraken.outage = DOWN;
    await world.run(START + 2 * MINUTE);
    expect(await world.followed()).toEqual(["BTC-USD"]);
    await expectComplete(world, START);

    world.kraken.outage = undefined;
    await world.run(START + 61 * MINUTE);
    expect(await world.followed()).toEqual(["BTC-USD", "OBSCURE-USD"]);
    expect((await world.series("1h")).source).toBe("kraken");
  });

  it("stops calling it after three failures in a run", async () => {
    const world = await startWorld(["A-USD", "B-USD", "C-USD", "D-USD", "E-USD"], { ageDays: 2 });
    await world.run(START + MINUTE);
    world.kraken.requests.length = 0;
    world.kraken.outage = DOWN;
    await world.run(START + 70 * MINUTE);
    expect(world.kraken.requests).toHaveLength(3);
    await expectComplete(world, START + HOUR, "E-USD");
  });
});
