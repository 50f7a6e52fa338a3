import { describe, expect, it } from "vitest";
import { findGaps } from "~/domain/candles/gaps";
import { mergeSeries } from "~/domain/candles/merge";
import { rollUp } from "~/domain/candles/roll-up";
import { lastCloseTimeMs, seriesLength, toCandles } from "~/domain/candles/series";
import { lastCandles, sliceByTime } from "~/domain/candles/slice";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { assetName } from "~/domain/markets/assets";
import { parseSymbol } from "~/domain/markets/symbol";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED, simulateHours, simulateMarkets } from "~/domain/simulation/simulate";

const NOW_MS = Date.UTC(2026, 2, 10, 13, 25);
const [btc] = SIMULATED_MARKETS;
const first = simulateMarkets(DEFAULT_SEED, NOW_MS)(btc);

describe("the simulated market", () => {
  it("has at least 50 named markets", () => {
    const bases = SIMULATED_MARKETS.map(({ symbol }) => parseSymbol(symbol).base);
    expect(new Set(bases).size).toBeGreaterThanOrEqual(50);
    expect(bases.filter((base) => assetName(base) === base).sort()).toEqual(["BNB", "XRP"]);
  });

  it("starts with three years of days and 90 days of hours, all closed", () => {
    expect(TIMEFRAMES.map((name) => seriesLength(first[name]))).toEqual([2173, 543, 1096]);
    expect(lastCloseTimeMs(first["1h"])).toBe(Date.UTC(2026, 2, 10, 13));
    expect(TIMEFRAMES.flatMap((name) => findGaps(first[name]))).toEqual([]);
    expect(rollUp(first["1h"], "1d")).toEqual(lastCandles(first["1d"], 90));
  });

  it.each([1, 11, 24 * 45])("continues the same history %i hours later", (hours) => {
    const laterMs = NOW_MS + hours * HOUR_MS;
    const added = simulateMarkets(DEFAULT_SEED, laterMs, lastCloseTimeMs(first["1h"]))(btc);
    const fresh = simulateMarkets(DEFAULT_SEED, laterMs)(btc);
    for (const name of TIMEFRAMES) {
      const fromMs = fresh[name].openTimeMs[0];
      expect(sliceByTime(mergeSeries(first[name], added[name]), { fromMs })).toEqual(fresh[name]);
    }
  });

  it("depends on the seed", () => {
    const range = { fromMs: NOW_MS - DAY_MS, toMs: NOW_MS };
    expect(simulateHours(2, range)(btc).close).not.toEqual(simulateHours(3, range)(btc).close);
  });

  it.each([2012, 2027, 2060])("has sound candles at plausible prices in %i", (year) => {
    const range = { fromMs: Date.UTC(year, 0, 1), toMs: Date.UTC(year, 0, 8) };
    const hoursOf = simulateHours(DEFAULT_SEED, range);
    for (const profile of SIMULATED_MARKETS) {
      const candles = toCandles(hoursOf(profile));
      const unsound = candles.filter(
        ({ open, high, low, close, volume }, i) =>
          open !== (candles[i - 1]?.close ?? open) ||
          !(low > 0 && low <= Math.min(open, close) && high >= Math.max(open, close)) ||
          !(volume > 0) ||
          Number(high.toFixed(profile.priceDecimals)) !== high,
      );
      expect(candles).toHaveLength(168);
      expect(unsound, profile.symbol).toEqual([]);
      const decades = Math.abs(Math.log10(candles[0].close / profile.anchorPrice));
      expect(decades, profile.symbol).toBeLessThan(profile === btc ? 0.5 : 1.2);
    }
  });
});
