import { describe, expect, it } from "vitest";
import { candleAt, seriesLength } from "~/domain/candles/series";
import { readHistoryFile } from "~/domain/history/read-file";
import { hasSharedData, listSharedData, readSharedData } from "../../support/shared-data";
import { sharedSeries } from "../sample-series";
import { OURS, read } from "./fixtures";

const { series } = read(OURS);
const french = (text) => text.replaceAll(",", ";").replaceAll(".", ",");
const dates = (spell) => (text) => text.replace(/2024-01-(\d\d)T00:00:00Z/g, (_, d) => spell(d));
const lines = (change) => (text) => change(text.trim().split("\n")).join("\n");

describe("each layout", () => {
  it("gives the same candles", () => {
    const openTimeMs = Date.UTC(2024, 0, 12);
    const prices = { open: 44946.9, high: 45500, low: 40750.2, close: 42845.25 };
    expect(seriesLength(series)).toBe(6);
    expect(candleAt(series, 2)).toEqual({ openTimeMs, ...prices, volume: 81194.5 });
    expect(read("XBTUSD_1440.csv").series).toEqual(series);
    expect(read("BTCUSDT-1d-2024-01.csv").series).toEqual(series);
  });

  it("includes Binance's with a header and microseconds", () => {
    const recent = read("BTCUSDT-1d-2025-01.csv").series;
    expect(recent.openTimeMs[0]).toBe(Date.UTC(2025, 0, 10));
    expect(recent.volume).toEqual(series.volume);
  });

  it("includes euro rates", () => {
    const { rates } = read("EUR-USD_ecb.csv");
    expect(rates[2]).toEqual({ dayMs: Date.UTC(2024, 0, 15), usdPerEur: 1.0945 });
    expect(read("EUR-USD_ecb.csv", french).rates).toEqual(rates);
  });
});

it("drops a last candle that is still open", () => {
  const result = read(OURS, undefined, Date.UTC(2024, 0, 15, 23, 59));
  expect([seriesLength(result.series), result.droppedOpenCandle]).toEqual([5, true]);
  expect(read(OURS, undefined, Date.UTC(2024, 0, 16)).droppedOpenCandle).toBe(false);
});

it.each(
  Object.entries({
    "a byte-order mark and CRLF": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
    "UTF-16 and tabs": (text) => Buffer.from(`\uFEFF${text.replaceAll(",", "\t")}`, "utf16le"),
    "unmarked big-endian UTF-16": (text) => Buffer.from(text, "utf16le").swap16(),
    "French headers in Windows-1252": (text) =>
      Buffer.from(french(text).replace("close", "Clôture").replace("time", "Date"), "latin1"),
    "grouped thousands": (text) => french(text).replace(/;(\d\d)(\d{3})/g, ";$1\u202f$2"),
    "quoted thousands": (text) => text.replace(/,(\d\d)(\d{3}[\d.]*)/g, ',"$1,$2"'),
    "titles, comments and blank rows": (text) =>
      `sep=,\nExport du 16/01/2024\n,,,\n${text.replaceAll("\n", "\n\n")}# fin`,
    "other columns in another order": lines((rows) =>
      rows.map((row) => `x,${row.toUpperCase().split(",").reverse().join(" , ")},`),
    ),
    "the newest first": lines(([header, ...rows]) => [header, ...rows.reverse()]),
    "the same file pasted twice": (text) => text + text,
    "days first": dates((day) => `${day}/01/2024 00:00`),
    "months first": dates((day) => `1/${day}/24 12:00:00 AM`),
    "French months": dates((day) => `${day} janv. 2024`),
    "English months": dates((day) => `"Jan ${day}, 2024"`),
    "an offset": dates((day) => `2024-01-${day} 01:00:00.000+01:00`),
    "spreadsheet day numbers": dates((day) => 45291 + Number(day)),
    "grouped timestamps": dates((day) => (Date.UTC(2024, 0, day) / 1000).toLocaleString("de")),
  }),
)("reads a file saved with %s", (_, change) => {
  expect(read(OURS, change).series).toEqual(series);
});

it("puts the day first in a semicolon file that does not settle it", () => {
  const { rates } = readHistoryFile("EUR-USD_ecb.csv", "date;usd_per_eur\n09/04/2020;1,0867", 2e12);
  expect(rates).toEqual([{ dayMs: Date.UTC(2020, 3, 9), usdPerEur: 1.0867 }]);
});

describe.skipIf(!hasSharedData)("real files", () => {
  const rowCount = (bytes) => bytes.toString().trim().split("\n").length - 1;

  it.each(hasSharedData ? listSharedData("candles") : [])("keep every row of %s", (name) => {
    expect(seriesLength(sharedSeries(name))).toBe(rowCount(readSharedData("candles", name)));
  });

  it("keep every euro rate", () => {
    const bytes = readSharedData("fx", "EUR-USD_ecb.csv");
    expect(readHistoryFile("EUR-USD_ecb.csv", bytes, Infinity).rates).toHaveLength(rowCount(bytes));
  });
});
