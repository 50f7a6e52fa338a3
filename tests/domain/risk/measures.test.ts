import { describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { measureConcentration } from "~/domain/risk/concentration";
import { CRASHES, replayCrash } from "~/domain/risk/crashes";
import { judgeLimits } from "~/domain/risk/limits";
import { measureMarketRisk } from "~/domain/risk/measure";
import { measureTails } from "~/domain/risk/tail";

const TODAY_MS = Date.UTC(2025, 5, 30);
const CASH = { asset: "EUR", value: 1000, isCash: true };

function coin(asset: string, value = 1000) {
  return { asset, value, isCash: false };
}

/** Each price is a function of the number of days before today. */
function market(prices: Record<string, (age: number) => number | null>) {
  return (asset: string, dayMs: number) =>
    asset === "EUR" ? 1 : (prices[asset]?.((TODAY_MS - dayMs) / DAY_MS) ?? null);
}

const zigzag = (age: number) => (age % 2 === 0 ? 100 : 110);

describe("today's holdings through the past year", () => {
  it("are half as volatile with half in cash", () => {
    const prices = market({ BTC: zigzag });
    const alone = measureMarketRisk([coin("BTC")], prices, TODAY_MS);
    const diluted = measureMarketRisk([coin("BTC"), CASH], prices, TODAY_MS);
    expect(alone?.volatility.daily).toBeCloseTo((0.1 + 1 / 11) / 2, 3);
    expect(diluted?.volatility.daily).toBeCloseTo((0.1 + 1 / 11) / 4, 3);
  });

  it("date their deepest fall, and tell it from the present one", () => {
    const BTC = (age: number) => ({ 200: 200, 150: 50, 0: 150 })[age] ?? 100;
    expect(measureMarketRisk([coin("BTC")], market({ BTC }), TODAY_MS)?.drawdown).toMatchObject({
      deepest: expect.closeTo(0.75),
      current: expect.closeTo(0.25),
      peakMs: TODAY_MS - 200 * DAY_MS,
      troughMs: TODAY_MS - 150 * DAY_MS,
    });
  });

  it("leave out a small coin with little history, and shorten the window for a large one", () => {
    const prices = market({ BTC: zigzag, NEW: (age) => (age <= 100 ? zigzag(age) : null) });
    const basisWith = (value: number) =>
      measureMarketRisk([coin("BTC", 950), coin("NEW", value)], prices, TODAY_MS)?.basis;
    expect(basisWith(50)).toMatchObject({
      returnCount: 365,
      measuredShare: 0.95,
      leftOut: ["NEW"],
    });
    expect(basisWith(500)).toMatchObject({ returnCount: 90, measuredShare: 1, leftOut: [] });
  });

  it("take no return across a missing day", () => {
    const BTC = (age: number) => (age === 10 ? null : age > 10 ? 100 : 50);
    const risk = measureMarketRisk([coin("BTC")], market({ BTC }), TODAY_MS);
    expect(risk).toMatchObject({ basis: { returnCount: 363 }, volatility: { daily: 0 } });
    expect(risk?.drawdown.deepest).toBe(0.5);
  });

  it("have no figure when only their cash has a history", () => {
    expect(measureMarketRisk([coin("XYZ"), CASH], market({}), TODAY_MS)).toBeNull();
  });

  it("correlate the coins that move", () => {
    const prices = market({ BTC: zigzag, ETH: (age) => zigzag(age + 1), USDC: () => 1 });
    const held = [coin("ETH", 2), coin("BTC", 3), coin("USDC"), CASH];
    const correlations = measureMarketRisk(held, prices, TODAY_MS)?.correlations;
    expect(correlations?.assets).toEqual(["BTC", "ETH"]);
    expect(correlations?.matrix[0]).toEqual([expect.closeTo(1), expect.closeTo(-1)]);
  });
});

it("reads the value at risk off the worst days, at the levels that the sample can hold", () => {
  const returns = Array.from({ length: 41 }, (_, index) => (index - 20) / 100);
  expect(measureTails(returns)).toEqual([
    {
      confidence: 0.95,
      valueAtRisk: expect.closeTo(0.18, 9),
      expectedShortfall: expect.closeTo(0.19, 9),
    },
  ]);
});

it("replays a crash on the share that history covers", () => {
  const lowMs = Date.UTC(2020, 2, 12);
  const BTC = (dayMs: number) =>
    ({ [lowMs]: 50, [CRASHES["2020-03"].lastDayMs]: 80 })[dayMs] ?? 100;
  const prices = market({ BTC: (age) => BTC(TODAY_MS - age * DAY_MS) });
  expect(replayCrash("2020-03", [coin("BTC"), coin("SOL", 2000), CASH], prices)).toMatchObject({
    coveredShare: 0.5,
    leftOut: ["SOL"],
    outcome: { worstChange: -0.25, worstDayMs: lowMs, finalChange: expect.closeTo(-0.1) },
  });
  expect(replayCrash("2020-03", [coin("SOL"), CASH], prices).outcome).toBeNull();
});

it("adds up the parts of one name, and drops what is owed", () => {
  const parts = Object.entries({ Kraken: 30, Ledger: 50, Binance: -5 }).map(([name, value]) => ({
    name,
    value,
  }));
  const { shares, effectiveCount } = measureConcentration([
    ...parts,
    { name: "Kraken", value: 20 },
  ]);
  expect(shares.map(({ name, share }) => [name, share])).toEqual([
    ["Kraken", 0.5],
    ["Ledger", 0.5],
  ]);
  expect(effectiveCount).toBe(2);
});

it("starts a breach once, and ends it only well under the ceiling", () => {
  const unknown = { assetShare: null, accountShare: null, drawdown: null, valueAtRisk: null };
  let verdict = judgeLimits({}, { ...unknown, volatility: 9 }, []);
  const alerts = [null, 0.5, 0.51, 0.49, null, 0.52, 0.47, 0.51].map((volatility) => {
    verdict = judgeLimits({ volatility: 0.5 }, { ...unknown, volatility }, verdict.breached);
    return verdict.fresh.length;
  });
  expect(alerts).toEqual([0, 0, 1, 0, 0, 0, 0, 1]);
});
