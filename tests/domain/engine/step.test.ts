import { describe, expect, it } from "vitest";
import { fromCandles } from "~/domain/candles/series";
import { HOUR_MS } from "~/domain/durations";
import { maxDrawdown } from "~/domain/engine/drawdown";
import { equityAt, openAccount, placeOrder } from "~/domain/engine/state";
import { step } from "~/domain/engine/step";

const FREE = { feeRate: 0, slippageRate: 0 };
const QUIET = [100, 101, 99, 100];
const ORDER = {
  kind: "enter",
  placedAtMs: 0,
  side: "long",
  sizing: { kind: "cash", fraction: 1 },
  stop: 90,
  target: 120,
  expiresAtMs: null,
};

/** Rows are open, high, low and close, an hour apart. A null is an hour that the exchange skipped. */
function hours(rows) {
  const candles = rows.flatMap((row, i) => {
    if (!row) return [];
    const [open, high, low, close] = row;
    return [{ openTimeMs: i * HOUR_MS, open, high, low, close, volume: 1 }];
  });
  return fromCandles("1h", candles);
}

function play(order, rows, costs = FREE) {
  const series = hours(rows);
  let state = placeOrder(openAccount(1000), { ...ORDER, ...order });
  const events = [];
  for (let i = 0; i < series.close.length; i++) {
    const transition = step(state, series, i, costs);
    state = transition?.state ?? state;
    events.push(...(transition?.events ?? []));
  }
  return { state, events, series, trade: events.find(({ kind }) => kind === "exited")?.trade };
}

describe.each(["long", "short"])("a %s position", (side) => {
  // Each story is told for a long, and reflected around 100 for a short.
  const at = (price) => (side === "long" ? price : 200 - price);
  const reflect = (row) =>
    row && (side === "long" ? row : [row[0], row[2], row[1], row[3]].map(at));
  const tell = (rows, order = {}) =>
    play({ side, stop: at(90), target: at(120), ...order }, rows.map(reflect));

  it.each([
    ["exits at the open of a candle that opens beyond the stop", [80, 95, 78, 94], "stop", 80],
    ["takes the stop when one candle touches stop and target", [100, 125, 85, 122], "stop", 90],
    ["takes a stop that is only just touched", [100, 101, 90, 100], "stop", 90],
    ["takes the target", [100, 125, 99, 110], "target", 120],
    [
      "exits at the open of a candle that opens beyond the target",
      [130, 131, 85, 88],
      "target",
      130,
    ],
  ])("%s", (_, candle, reason, price) => {
    const { trade, state } = tell([QUIET, candle, QUIET]);
    expect(trade).toMatchObject({ reason, exitPrice: at(price), exitTimeMs: HOUR_MS });
    expect(state.cash).toBeCloseTo(10 * price);
  });

  it("exits on the entry candle when that candle touches the stop", () => {
    const { events, trade } = tell([[100, 101, 88, 99], QUIET]);
    expect(events.map(({ kind }) => kind)).toEqual(["entered", "exited"]);
    expect(trade).toMatchObject({ reason: "stop", entryTimeMs: 0, exitTimeMs: 0, profit: -100 });
  });

  it("expires at the close of its last candle", () => {
    const { trade } = tell([QUIET, [100, 105, 99, 104], QUIET], { expiresAtMs: 2 * HOUR_MS });
    expect(trade).toMatchObject({ reason: "expired", exitPrice: at(104), exitTimeMs: HOUR_MS });
  });

  it("expires at the next real open when the exchange skipped its last hours", () => {
    const { trade } = tell([QUIET, null, null, [97, 125, 96, 99]], { expiresAtMs: 2 * HOUR_MS });
    expect(trade).toMatchObject({ reason: "expired", exitPrice: at(97), exitTimeMs: 3 * HOUR_MS });
  });

  it("is valued at the price given", () => {
    expect(equityAt(tell([QUIET]).state, at(105))).toBeCloseTo(1050);
  });
});

describe("an order", () => {
  it("waits for the first real open after it was placed", () => {
    const { state } = play({ placedAtMs: HOUR_MS }, [QUIET, null, [102, 103, 101, 102]]);
    expect(state.position).toMatchObject({ entryPrice: 102, entryTimeMs: 2 * HOUR_MS });
  });

  it("is cancelled when no candle comes before its expiry", () => {
    const { events, state } = play({ expiresAtMs: HOUR_MS }, [null, QUIET]);
    expect(events).toEqual([{ kind: "cancelled", reason: "expired" }]);
    expect(state).toEqual(openAccount(1000));
  });

  it("pays slippage and a fee each way", () => {
    const costs = { feeRate: 0.01, slippageRate: 0.02 };
    const order = { side: "short", stop: 150, target: 50 };
    const { trade, state } = play(order, [QUIET, [60, 60, 40, 45]], costs);
    const quantity = 1000 / (98 * 1.01);
    expect(trade).toMatchObject({ entryPrice: 98, exitPrice: 51, quantity });
    expect(trade.profit).toBeCloseTo(quantity * (98 - 51 - 0.98 - 0.51));
    expect(state.cash).toBeCloseTo(1000 + trade.profit);
  });

  it.each([
    [{ kind: "cash", fraction: 0.25 }, 2.5],
    [{ kind: "amount", amount: 300 }, 3],
    [{ kind: "amount", amount: 5000 }, 10],
    [{ kind: "risk", fraction: 0.02 }, 2],
    [{ kind: "risk", fraction: 0.5 }, 10],
  ])("sized by %o buys %d, never more than the cash allows", (sizing, quantity) => {
    expect(play({ sizing }, [QUIET]).state.position.quantity).toBeCloseTo(quantity);
  });

  it("sized by risk is cancelled without a stop", () => {
    const { events } = play({ sizing: { kind: "risk", fraction: 0.01 }, stop: null }, [QUIET]);
    expect(events).toEqual([{ kind: "cancelled", reason: "no-size" }]);
  });

  it("cannot open a second position", () => {
    const { state } = play({}, [QUIET]);
    expect(placeOrder(state, ORDER)).toBe(state);
  });
});

it("ignores a candle given twice, or older than the position", () => {
  const { state, series } = play({ placedAtMs: HOUR_MS }, [[100, 130, 70, 100], QUIET]);
  expect(state.position).not.toBeNull();
  expect([0, 1].map((i) => step(state, series, i, FREE))).toEqual([null, null]);
});

it("measures the deepest fall from a peak", () => {
  expect(maxDrawdown(new Float64Array([100, 80, 200, 150, 120, 300, 290]))).toBeCloseTo(0.4);
});
