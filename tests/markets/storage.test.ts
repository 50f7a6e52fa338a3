import { describe, expect, it } from "vitest";
import { analyse } from "~/domain/analysis/analyse";
import { unpackChunks } from "~/domain/candles/chunks";
import { rollUp } from "~/domain/candles/roll-up";
import { seriesLength } from "~/domain/candles/series";
import { sliceByIndex } from "~/domain/candles/slice";
import { candleOpenMs, TIMEFRAMES } from "~/domain/candles/timeframe";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { advanceSimulation } from "~/services/markets/advance-simulation.server";
import { selectChunks } from "~/services/markets/chunks.server";
import { storeCandles } from "~/services/markets/store-candles.server";
import { lifelikeHours, START_MS, seriesOf } from "../domain/sample-series";
import { rows } from "../support/accounts";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";

async function stored(site, symbol, timeframe) {
  const { db } = await site.system();
  return unpackChunks(timeframe, await selectChunks(db, { symbol, timeframe }, {}));
}

async function seriesRow(site, symbol, timeframe) {
  const sql = "select * from market_series where symbol = ? and timeframe = ?";
  const [row] = await rows(site, sql, symbol, timeframe);
  return { ...row, analysis: JSON.parse(row.analysis) };
}

describe("a database of real prices", () => {
  const site = useSite();
  const hours = lifelikeHours(6000);

  it("rolls a new hour up and analyses it as if from the whole history", async () => {
    await storeSeries(site, "BTC-USDT", sliceByIndex(hours, 0, 5998));
    expect(await storeSeries(site, "BTC-USDT", sliceByIndex(hours, 5998, 5999))).toEqual(["1h"]);
    expect(await storeSeries(site, "BTC-USDT", sliceByIndex(hours, 5999))).toEqual(TIMEFRAMES);
    for (const timeframe of TIMEFRAMES) {
      const series = await stored(site, "BTC-USDT", timeframe);
      expect(series.close).toEqual(rollUp(hours, timeframe).close);
      expect((await seriesRow(site, "BTC-USDT", timeframe)).analysis).toEqual(analyse(series));
    }
  });

  it("writes nothing when the same candles come again", async () => {
    await storeSeries(site, "ETH-USDT", hours);
    expect(await storeSeries(site, "ETH-USDT", hours)).toEqual([]);
    expect(await rows(site, "select revision from markets where base = 'ETH'")).toEqual([
      { revision: 1 },
    ]);
  });

  it("does not read old history to take a new candle", async () => {
    await storeSeries(site, "XRP-USDT", sliceByIndex(hours, 0, 5999));
    const spoil =
      "update candle_chunks set bytes = x'00' where symbol = 'XRP-USDT' and timeframe = '1h' and start_ms < ?";
    await rows(site, spoil, START_MS + 4000 * HOUR_MS);
    await expect(stored(site, "XRP-USDT", "1h")).rejects.toThrow("Corrupt chunk");
    expect(await storeSeries(site, "XRP-USDT", sliceByIndex(hours, 5999))).toEqual(TIMEFRAMES);
  });

  it("loses no candle to concurrent writers", async () => {
    const parts = [0, 30, 60, 90].map((start) => sliceByIndex(hours, start, start + 30));
    await Promise.all(parts.map((part) => storeSeries(site, "SOL-USDT", part)));
    const whole = sliceByIndex(hours, 0, 120);
    expect(await stored(site, "SOL-USDT", "1h")).toEqual(whole);
    expect((await seriesRow(site, "SOL-USDT", "1h")).analysis).toEqual(analyse(whole));
  });

  it("keeps the source of the latest candle when another adds depth", async () => {
    await storeSeries(site, "ADA-USDT", sliceByIndex(hours, 500, 600), "kraken-file");
    await storeSeries(site, "ADA-USDT", sliceByIndex(hours, 0, 500), "binance-file");
    expect(await seriesRow(site, "ADA-USDT", "1h")).toMatchObject({
      source: "kraken-file",
      first_open_ms: START_MS,
    });
  });

  it("leaves out a candle that is still open", async () => {
    const ctx = { ...(await site.system()), nowMs: START_MS + 2.5 * DAY_MS };
    await storeCandles(ctx, {
      symbol: "DOT-USDT",
      source: "csv-file",
      series: [seriesOf([5, 6, 7])],
    });
    expect([...(await stored(site, "DOT-USDT", "1d")).close]).toEqual([5, 6]);
  });

  it("refuses simulated prices, and is left alone by the simulation's job", async () => {
    await storeSeries(site, "LTC-USDT", seriesOf([5]));
    await expect(storeSeries(site, "LTC-USDT", seriesOf([9]), "simulation")).rejects.toThrow(
      "Cette base contient des prix réels",
    );
    await advanceSimulation(await site.system(), {});
    expect([...(await stored(site, "LTC-USDT", "1d")).close]).toEqual([5]);
  });
});

describe("a simulated database", () => {
  const site = useSite({ markets: ["BTC-USDT"] });

  async function addThreeDaysAgo(symbol) {
    const ctx = await site.system();
    await advanceSimulation({ ...ctx, nowMs: ctx.nowMs - 3 * DAY_MS }, { add: [symbol] });
  }
  const asOfMs = async (symbol) => (await seriesRow(site, symbol, "1h")).analysis.asOfMs;

  it("starts with three years of days and 90 days of hours", async () => {
    expect(seriesLength(await stored(site, "BTC-USDT", "1d"))).toBeGreaterThanOrEqual(1096);
    expect(seriesLength(await stored(site, "BTC-USDT", "1h"))).toBeGreaterThanOrEqual(90 * 24);
  });

  it("is caught up by cron, without a gap", async () => {
    await addThreeDaysAgo("ETH-USDT");
    const hourMs = candleOpenMs("1h", Date.now());
    await site.runCron();
    await expect.poll(() => asOfMs("ETH-USDT")).toBeGreaterThanOrEqual(hourMs);
    for (const timeframe of TIMEFRAMES) {
      expect((await seriesRow(site, "ETH-USDT", timeframe)).analysis.missingCandles).toBe(0);
    }
  });

  it("refuses real prices", async () => {
    await expect(storeSeries(site, "XMR-USDT", seriesOf([5]))).rejects.toThrow(
      "Cette base contient des prix simulés",
    );
  });

  it("is neither advanced nor added to by a deployment", async () => {
    await addThreeDaysAgo("SOL-USDT");
    const local = await site.system();
    const deployed = { ...local, config: { ...local.config, isLocal: false } };
    await advanceSimulation(deployed, {});
    await expect(advanceSimulation(deployed, { add: ["ADA-USDT"] })).rejects.toThrow("déployé");
    expect(await asOfMs("SOL-USDT")).toBeLessThan(Date.now() - 2 * DAY_MS);
  });
});
