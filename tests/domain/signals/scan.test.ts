import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeReasons } from "~/copy/signal-reasons";
import { rollUp } from "~/domain/candles/roll-up";
import { fromCandles, toCandles } from "~/domain/candles/series";
import { sliceByIndex, sliceByTime } from "~/domain/candles/slice";
import { direction } from "~/domain/engine/state";
import { addResult, EMPTY_TALLY, trackRecord } from "~/domain/signals/record";
import { NOTHING_SCANNED, scanSignals, warmUpStartMs } from "~/domain/signals/scan";
import { issuedAtMs, netReturnOf } from "~/domain/signals/signal";
import { STRATEGIES } from "~/domain/strategies/catalogue";
import { frozenSeries, lifelikeHours } from "../sample-series";

fc.configureGlobal({ seed: 1 });

const replay = (series) => scanSignals("BTC-USDT", series, NOTHING_SCANNED);
const keyOf = ({ openTimeMs, strategy }) => `${openTimeMs} ${strategy}`;
const byKey = (signals) => Object.fromEntries(signals.map((s) => [keyOf(s.signal ?? s), s]));

/** 1,000 four-hour candles, some stretches of which the exchange skipped. */
const markets = fc
  .record({
    seed: fc.nat(),
    gaps: fc.array(fc.tuple(fc.nat(999), fc.nat(45)), { maxLength: 3 }),
  })
  .map(({ seed, gaps }) => {
    const candles = toCandles(rollUp(lifelikeHours(4000, seed), "4h"));
    const isKept = (_, i) => gaps.every(([start, length]) => i < start || i >= start + length);
    return fromCandles("4h", candles.filter(isKept));
  });

it("never changes an earlier signal when later candles are added", () => {
  const property = fc.property(markets, fc.integer({ min: 200, max: 850 }), (series, cut) => {
    const [early, whole] = [replay(sliceByIndex(series, 0, cut)), replay(series)];
    const { untilMs } = early.state;
    expect(early.issued.length).toBeGreaterThan(0);
    expect(byKey(early.issued)).toEqual(
      byKey(whole.issued.filter((s) => issuedAtMs(s) <= untilMs)),
    );
    expect(byKey(early.closed)).toEqual(
      byKey(whole.closed.filter(({ outcome }) => outcome.closedAtMs <= untilMs)),
    );
  });
  fc.assert(property, { numRuns: 40 });
});

it("gives exactly the replay, candle by candle from a stored state and a bounded window", () => {
  const property = fc.property(markets, (series) => {
    let state = NOTHING_SCANNED;
    const [issued, closed] = [[], []];
    for (const openTimeMs of series.openTimeMs) {
      const range = { fromMs: warmUpStartMs("4h", state.untilMs), toMs: openTimeMs + 1 };
      const scan = scanSignals("BTC-USDT", sliceByTime(series, range), state);
      state = JSON.parse(JSON.stringify(scan.state));
      issued.push(...scan.issued);
      closed.push(...scan.closed);
    }
    const whole = replay(series);
    expect(byKey(issued)).toEqual(byKey(whole.issued));
    expect(byKey(closed)).toEqual(byKey(whole.closed));
    expect(state).toEqual(whole.state);
  });
  fc.assert(property, { numRuns: 3 });
}, 60_000);

describe("over three years", () => {
  const series = rollUp(lifelikeHours(26_000), "4h");
  const { issued, closed, state } = replay(series);

  it("each of at least 12 strategies trades both ways, at times of its own", () => {
    expect(STRATEGIES.length).toBeGreaterThanOrEqual(12);
    const timesOf = (id) =>
      issued.filter((s) => s.strategy === id).map((s) => s.openTimeMs + s.side);
    for (const { id } of STRATEGIES) {
      const own = timesOf(id);
      expect(own.join(), id).toMatch(/long.*short|short.*long/);
      for (const other of STRATEGIES.filter((strategy) => strategy.id !== id)) {
        const theirs = new Set(timesOf(other.id));
        expect(own.filter((time) => theirs.has(time)).length).toBeLessThan(own.length / 2);
      }
    }
  });

  it("every signal has its levels in order, its reasons, and one outcome at most", () => {
    expect(closed.length + state.open.length).toBe(issued.length);
    for (const signal of issued) {
      expect(direction(signal.side) * (signal.entry - signal.stop)).toBeGreaterThan(0);
      expect(direction(signal.side) * (signal.target - signal.entry)).toBeGreaterThan(0);
      expect(writeReasons(signal).join(" ")).toMatch(/^(L[^.—]+\(-?\d[^.—]+\. ?)+$/);
    }
    for (const { signal, outcome } of closed) {
      expect(outcome.closedAtMs).toBeLessThanOrEqual(signal.expiresAtMs);
      expect(outcome.netReturn).toBeCloseTo(netReturnOf(signal.side, outcome.fills, 0.001), 8);
    }
  });

  it("a second scan finds nothing", () => {
    expect(scanSignals("BTC-USDT", series, state)).toEqual({ state, issued: [], closed: [] });
  });
});

it("issues nothing on a market that never moves", () => {
  expect(replay(frozenSeries(400)).issued).toEqual([]);
});

it("gives its reasons with enough digits to tell the figures apart", () => {
  const reasons = (strategy, figures) =>
    writeReasons({ strategy, version: 1, side: "long", figures }).map((text) =>
      text.replaceAll("\u00a0", " "),
    );
  expect(reasons("rsi-reversal", [[30.02, 30]])).toEqual([
    "Le RSI 14 (30,02) passe au-dessus de 30.",
  ]);
  expect(
    reasons("volume-breakout", [
      [0.000014621, 0.00001462],
      [5_200_000, 4_100_000],
      [0.000014621, 0.000012],
    ]),
  ).toEqual([
    "La clôture (0,000014621) passe au-dessus du plus haut des 20 bougies précédentes (0,000014620).",
    "Le volume (5,2 M) est au-dessus de 2,5 fois la moyenne du volume sur les 20 bougies précédentes (soit 4,1 M).",
    "La clôture (0,00001462) est au-dessus de la moyenne mobile 200 (0,00001200).",
  ]);
});

it("shows that a strategy which wins nine times in ten loses money", () => {
  const returns = [...Array(9).fill(0.01), -0.2];
  const tally = returns.reduce(
    (sum, netReturn) => addResult(sum, { entry: 100, stop: 80, netReturn }),
    EMPTY_TALLY,
  );
  expect(trackRecord(tally)).toEqual({
    count: 10,
    winRate: 0.9,
    expectancy: expect.closeTo(-0.011, 9),
    expectancyR: expect.closeTo(-0.055, 9),
    maxDrawdownR: expect.closeTo(1, 9),
    isSmallSample: true,
  });
  expect(trackRecord(EMPTY_TALLY)).toBeNull();
});
