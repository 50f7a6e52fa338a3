import { describe, expect, it } from "vitest";
import { rollUp } from "~/domain/candles/roll-up";
import { toCandles } from "~/domain/candles/series";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED, simulateHours } from "~/domain/simulation/simulate";
import { autocorrelation, correlation, deviation, kurtosis, mean } from "./statistics";

const returnsOf = (candles) => candles.map(({ open, close }) => Math.log(close / open));

describe.each([DEFAULT_SEED, 42])("ten simulated years with seed %i", (seed) => {
  const hoursOf = simulateHours(seed, { fromMs: Date.UTC(2022, 0, 1), toMs: Date.UTC(2032, 0, 1) });
  const [btc, sol] = ["BTC-USDT", "SOL-USDT"].map((name) =>
    hoursOf(SIMULATED_MARKETS.find(({ symbol }) => symbol === name)),
  );
  const hours = toCandles(btc);
  const days = toCandles(rollUp(btc, "1d"));
  const hourly = returnsOf(hours);
  const daily = returnsOf(days);

  it("move 2 to 4 % a day, with fat tails", () => {
    expect(deviation(daily)).toBeGreaterThan(0.02);
    expect(deviation(daily)).toBeLessThan(0.04);
    expect(kurtosis(daily)).toBeGreaterThan(5);
    expect(kurtosis(hourly)).toBeGreaterThan(8);
  });

  it("have lasting calm and stormy spells", () => {
    expect(autocorrelation(hourly.map(Math.abs), 1)).toBeGreaterThan(0.2);
    expect(autocorrelation(daily.map(Math.abs), 1)).toBeGreaterThan(0.1);
    expect(autocorrelation(daily.map(Math.abs), 7)).toBeGreaterThan(0.05);
  });

  it("have returns that neither earlier ones nor the hour predict", () => {
    for (const lag of [1, 2, 12, 23, 24, 168]) {
      expect(Math.abs(autocorrelation(hourly, lag))).toBeLessThan(0.02);
    }
    for (const lag of [1, 2, 7, 30]) {
      expect(Math.abs(autocorrelation(daily, lag))).toBeLessThan(0.07);
    }
    for (let hour = 0; hour < 24; hour++) {
      const sample = hourly.filter((_, i) => i % 24 === hour);
      expect(Math.abs(mean(sample) / deviation(sample)) * Math.sqrt(sample.length)).toBeLessThan(4);
    }
  });

  it("move together, the smaller market further", () => {
    const other = returnsOf(toCandles(rollUp(sol, "1d")));
    expect(correlation(daily, other)).toBeGreaterThan(0.6);
    expect(correlation(daily, other)).toBeLessThan(0.9);
    expect(deviation(other)).toBeGreaterThan(1.3 * deviation(daily));
  });

  it("trade more on wide candles and in the afternoon", () => {
    const ranges = days.map(({ high, low }) => Math.log(high / low));
    const volumes = days.map(({ volume }) => volume);
    const volumeAt = (hour) => mean(hours.filter((_, i) => i % 24 === hour).map((c) => c.volume));
    expect(correlation(ranges, volumes)).toBeGreaterThan(0.6);
    expect(volumeAt(14)).toBeGreaterThan(1.4 * volumeAt(5));
  });

  it("have bodies of about half the candle", () => {
    const bodies = hours.map((c) => Math.abs(c.close - c.open) / (c.high - c.low));
    expect(mean(bodies)).toBeCloseTo(0.46, 1);
  });
});
