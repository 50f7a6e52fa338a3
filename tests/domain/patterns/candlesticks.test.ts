import { describe, expect, it } from "vitest";
import { fromCandles } from "~/domain/candles/series";
import { DAY_MS } from "~/domain/durations";
import { kindOf, PATTERN_DIRECTIONS, PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { detectPatterns } from "~/domain/patterns/detect";
import { hasSharedData, readSharedData } from "../../support/shared-data";
import { START_MS, sharedSeries } from "../sample-series";
import { EXAMPLES } from "./candlestick-examples";

/** The patterns on the last of these candles, after twelve with a body of 4 and a range of 10. */
function lastPatterns(text) {
  const rows = [...Array(12).fill("98 105 95 102"), ...text.split(", ")];
  const candles = rows.map((row, i) => {
    const [open, high, low, close] = row.split(" ").map(Number);
    return { openTimeMs: START_MS + i * DAY_MS, open, high, low, close, volume: 1 };
  });
  return [...detectPatterns(fromCandles("1d", candles), candles.at(-1).openTimeMs)];
}

describe("candlesticks", () => {
  it.each(EXAMPLES)(
    "%s scores %d, and not if the last candle goes the other way",
    (name, score, text) => {
      const found = lastPatterns(text).find(({ pattern }) => pattern === name);
      expect(found?.score).toBe(score);
      expect(PATTERN_DIRECTIONS[name]).toContain(found.direction);

      const spoilt = [
        ...text.split(", ").slice(0, -1),
        score > 0 ? "106.5 112 96.5 98" : "100 112 94 106.5",
      ].join(", ");
      expect(lastPatterns(spoilt)).not.toContainEqual(
        expect.objectContaining({ pattern: name, score }),
      );
    },
  );

  it("all have an example", () => {
    const candlesticks = PATTERN_NAMES.filter((name) => kindOf(name) === "candlestick");
    expect(new Set(EXAMPLES.map(([name]) => name))).toEqual(new Set(candlesticks));
    expect(candlesticks).toHaveLength(41);
  });

  it("that show hesitation point nowhere, whatever their sign", () => {
    expect(lastPatterns("101 106 95 99")).toContainEqual(
      expect.objectContaining({ pattern: "CDLSPINNINGTOP", score: -100, direction: "neutral" }),
    );
  });

  it("confirm a hikkake once, from its first candle", () => {
    const confirmed = "98 106 94 102, 99 103 97 101, 100 102 95 97, 97 105 96 104";
    const hikkakes = (text) => lastPatterns(text).filter(({ pattern }) => pattern === "CDLHIKKAKE");
    expect(hikkakes(confirmed)).toMatchObject([{ score: 200, startMs: START_MS + 12 * DAY_MS }]);
    expect(hikkakes(`${confirmed}, 104 108 103 107`)).toEqual([]);
  });
});

describe.skipIf(!hasSharedData)("TA-Lib's candlesticks", () => {
  it.each(["BTC", "XLM"])("are matched row for row on %s", (asset) => {
    const text = readSharedData("reference", `candlesticks_${asset}-USDT_1d.csv`).toString();
    const rows = [...detectPatterns(sharedSeries(`${asset}-USDT_1d.csv`))]
      .filter(({ pattern }) => kindOf(pattern) === "candlestick")
      .map(({ timeMs, pattern, score }) => {
        return `${new Date(timeMs).toISOString().replace(".000", "")},${pattern},${score}`;
      });
    expect(rows).toEqual(text.trim().split(/\r?\n/).slice(1).sort());
  });
});
