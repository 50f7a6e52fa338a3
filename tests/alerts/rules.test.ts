import { describe, expect, it } from "vitest";
import { formatLevel } from "~/copy/alerts/rules";
import { judgeIndicator, judgeMove } from "~/domain/alerts/candle-rules";
import { parseClockTime, quietUntilMs } from "~/domain/alerts/quiet-hours";
import { fromCandles } from "~/domain/candles/series";
import { HOUR_MS } from "~/domain/durations";

/** A null is an hour with no candle. */
function hours(closes: (number | null)[]) {
  const candles = closes.flatMap((close, i) =>
    close === null
      ? []
      : { openTimeMs: i * HOUR_MS, open: close, high: close, low: close, close, volume: 1 },
  );
  return fromCandles("1h", candles);
}

describe("a move of 5 % in 4 hours", () => {
  it.each([
    ["up", [100, 100, 100, 100, 100, 105], 0.05],
    ["any", [100, 100, 100, 100, 100, 95], -0.05],
    ["down", [100, 100, 100, 100, 100, 110], null],
    ["any", [100, 100, 100, 100, 100, 104.9], null],
    ["up", [100, 100, 100, 100, 110, 111], null],
    ["any", [100, 100, 100, 100, 110, 90], -0.1],
    ["any", [100, null, 100, 100, 100, 120], null],
    ["any", [120], null],
  ] as const)("%s on %j is %s", (way, closes, expected) => {
    const change = judgeMove({ kind: "move", way, percent: 5, window: "4h" }, hours([...closes]));
    expect(change).toEqual(expected && expect.closeTo(expected));
  });
});

describe("an indicator", () => {
  const falling = Array.from({ length: 60 }, (_, i) => 200 - (i * i) / 50);
  const turning = [...falling, ...Array.from({ length: 20 }, (_, i) => 135 + 5 * i)];
  const crossings = (setting, way) =>
    turning.filter((_, i) =>
      judgeIndicator(
        { kind: "indicator", timeframe: "1h", way, ...setting },
        hours(turning.slice(0, i + 1)),
      ),
    );

  it.each([
    { indicator: "rsi", threshold: 50 },
    { indicator: "sma", period: 10 },
    { indicator: "ema", period: 10 },
    { indicator: "macd" },
  ])("%o crosses up once when a fall turns, and never while warming up", (setting) => {
    expect(crossings(setting, "up")).toHaveLength(1);
    expect(crossings(setting, "down")).toEqual([]);
  });

  it("gives both lines at the crossing", () => {
    const rule = { kind: "indicator", timeframe: "1h", indicator: "sma", period: 2 } as const;
    const crossing = judgeIndicator({ ...rule, way: "down" }, hours([10, 12, 8]));
    expect(crossing).toEqual({ value: 8, reference: 10 });
  });
});

describe("quiet hours", () => {
  it.each([
    ["22:00-07:00", "Europe/Paris", "2026-01-10T20:59:59Z", null],
    ["22:00-07:00", "Europe/Paris", "2026-01-10T21:00:00Z", "2026-01-11T06:00:00Z"],
    ["22:00-07:00", "Europe/Paris", "2026-01-11T05:59:30Z", "2026-01-11T06:00:00Z"],
    ["22:00-07:00", "Europe/Paris", "2026-01-11T06:00:00Z", null],
    // The nights when the clock goes forward, then back.
    ["22:00-07:00", "Europe/Paris", "2026-03-28T22:00:00Z", "2026-03-29T05:00:00Z"],
    ["22:00-02:30", "Europe/Paris", "2026-03-28T22:00:00Z", "2026-03-29T01:00:00Z"],
    ["22:00-07:00", "Europe/Paris", "2026-10-24T22:00:00Z", "2026-10-25T06:00:00Z"],
    ["09:00-17:00", "Asia/Kathmandu", "2026-01-10T05:00:00Z", "2026-01-10T11:15:00Z"],
    ["00:00-06:00", "UTC", "2026-01-10T00:10:00Z", "2026-01-10T06:00:00Z"],
  ])("%s in %s, at %s, last until %s", (range, timeZone, now, until) => {
    const [startsAt = "", endsAt = ""] = range.split("-");
    const untilMs = quietUntilMs({ startsAt, endsAt }, timeZone, Date.parse(now));
    expect(untilMs).toBe(until && Date.parse(until));
  });

  it("are typed the French way too", () => {
    const typed = ["22:30", "7h", "7 h 05", "22", "24:00", "7:60", "soir"];
    expect(typed.map(parseClockTime)).toEqual([
      "22:30",
      "07:00",
      "07:05",
      "22:00",
      null,
      null,
      null,
    ]);
  });
});

it("shows a level with every decimal that was typed", () => {
  expect(formatLevel(1.0005, "USDC-EUR")).toBe("1,0005\u00a0€");
  expect(formatLevel(0.000014625, "SHIB-USDT")).toBe("0,000014625\u00a0USDT");
});
