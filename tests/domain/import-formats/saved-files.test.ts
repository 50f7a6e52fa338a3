import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_ROWS } from "~/domain/imports/limits";
import { fates, keysOf, read, story, tryReading } from "./books";
import { oneSecond, SAMPLES, STATEMENT_HEADER } from "./samples";
import { type SheetCell, workbook } from "./workbook";

const NUMBER = /^-?\d+(\.\d+)?(E-\d+)?$/;
const PLAIN_TIME = /^\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?$/;
const cellsOf = (text: string) => Papa.parse<string[]>(text, { delimiter: "," }).data;
const rewrite = (text: string, change: (cell: string) => string, delimiter = ",") =>
  Papa.unparse(
    cellsOf(text).map((row) => row.map(change)),
    { delimiter, newline: "\n" },
  );
const serialOf = (time: string) => Date.parse(`${time.replace(" ", "T")}Z`) / 86_400_000 + 25_569;

function inFrench(cell: string): string {
  if (NUMBER.test(cell)) return cell.replace(".", ",").replace(/\d(?=(\d{3})+,)/g, "$&\u00a0");
  return PLAIN_TIME.test(cell) ? cell.replace(/(\d+)-(\d+)-(\d+)/, "$3/$2/$1") : cell;
}

function toSheetCell(cell: string): SheetCell {
  if (/^\d\d:\d\d:\d\d$/.test(cell)) return { serial: serialOf(`1899-12-30 ${cell}`) };
  if (PLAIN_TIME.test(cell))
    return { serial: serialOf(cell.length === 10 ? `${cell} 00:00:00` : cell) };
  return NUMBER.test(cell) ? Number(cell) : cell;
}

const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  "by a French spreadsheet, in Windows-1252": (text) =>
    Buffer.from(
      rewrite(text, inFrench, ";").replaceAll("€", "\x80").replaceAll("\n", "\r\n"),
      "latin1",
    ),
  "with tabs, in UTF-16": (text) =>
    Buffer.from(`\ufeff${rewrite(text, (cell) => cell, "\t")}`, "utf16le"),
  "with a byte-order mark and sep=": (text) => `\ufeffsep=|\n${rewrite(text, (cell) => cell, "|")}`,
  "under a title, with empty rows and columns": (text) =>
    `Mes opérations, 2024\n\n${text.replaceAll("\n", ",,\n,,,\n")},,\n\nTotal,12\n`,
  "in lower case": (text) => text.toLowerCase(),
  "in upper case": (text) => text.toUpperCase(),
  "with spaces around the cells": (text) => rewrite(text, (cell) => ` ${cell} `),
  "without the empty cells that end a row": (text) => text.replace(/(,|,"")+$/gm, ""),
  "as a single column": (text) =>
    Papa.unparse(
      text.split("\n").map((line) => [line]),
      { delimiter: ";" },
    ),
  "with dates as serial numbers": (text) =>
    rewrite(text, (cell) =>
      PLAIN_TIME.test(cell) ? String((toSheetCell(cell) as { serial: number }).serial) : cell,
    ),
  "as a workbook": (text) =>
    workbook([[["Lisez-moi"]], cellsOf(text).map((row) => row.map(toSheetCell))]),
};

describe.each(Object.entries(SAVINGS))("a file saved %s", (_, save) => {
  it.each(Object.entries(SAMPLES))("gives the same movements and keys: %s", (_name, text) => {
    const [clean, saved] = [read(text), read(save(text))];
    expect(story(saved)).toEqual(story(clean));
    expect(keysOf(saved)).toEqual(keysOf(clean));
    expect(saved.rejected).toEqual([]);
  });
});

const deposits = (delimiter: string, ...rows: [time: string, quantity: string][]) =>
  Papa.unparse(
    [
      STATEMENT_HEADER.split(","),
      ...rows.map(([time, quantity]) => [7, time, "Spot", "Deposit", "ADA", quantity, ""]),
    ],
    { delimiter },
  );
const days = (text: string, options = {}) =>
  story(read(text, options)).map((line) => line.slice(0, 10));

describe("the order of day and month", () => {
  it("is settled for the whole file by any row", () => {
    expect(days(deposits(",", ["09/04/2020 10:00", "1"], ["09/25/2020 10:00", "1"]))).toEqual([
      "2020-09-04",
      "2020-09-25",
    ]);
  });

  it("is day first in a semicolon file", () => {
    expect(days(deposits(";", ["09/04/2020 10:00", "1"]))).toEqual(["2020-04-09"]);
  });

  it("is otherwise asked", () => {
    const file = deposits(",", ["09/04/2020 10:00", "1"]);
    expect(tryReading(file)).toEqual({
      outcome: "question",
      ask: "dateOrder",
      line: 2,
      value: "09/04/2020 10:00",
    });
    expect(days(file, { dateOrder: "month-first" })).toEqual(["2020-09-04"]);
  });

  it("is asked when rows disagree, and those in the other order are then rejected", () => {
    const file = deposits(";", ["25/04/2020 10:00", "1"], ["04/25/2020 10:00", "1"]);
    expect(tryReading(file)).toMatchObject({ ask: "dateOrder" });
    expect(fates(read(file, { dateOrder: "day-first" }))).toEqual(["3 not-a-time"]);
  });
});

describe("a number with two readings", () => {
  const time = "2024-03-14 09:00:00";

  it("follows the other numbers", () => {
    expect(story(read(deposits(";", [time, "1,234"], [time, "0,5"])))[1]).toContain("+1.234 ADA");
    expect(story(read(deposits(";", [time, "1,234"], [time, "0.5"])))[1]).toContain("+1234 ADA");
  });

  it("is asked about when none settles it", () => {
    const file = deposits(";", [time, "1.234"]);
    expect(tryReading(file)).toEqual({
      outcome: "question",
      ask: "decimalMark",
      line: 2,
      value: "1.234",
    });
    expect(story(read(file, { decimalMark: "," }))[0]).toContain("+1234 ADA");
  });

  it("keeps its key when a spreadsheet drops its last digits", () => {
    expect(keysOf(read(deposits(",", [time, "3.78357E-05"])))).toEqual(
      keysOf(read(deposits(",", [time, "0.000037835729"]))),
    );
  });
});

it.each([
  ["2024-01-01 00:10:00", "2023-12-31 23:10:00"],
  ["2024-03-31 01:59:00", "2024-03-31 00:59:00"],
  ["2024-03-31 03:00:00", "2024-03-31 01:00:00"],
  ["2024-10-27 02:30:00", "2024-10-27 00:30:00"],
  ["2024-10-27 03:00:00", "2024-10-27 02:00:00"],
  ["2024-07-01T10:00:00-04:00", "2024-07-01 14:00:00"],
  ["1 juillet 2024 à 10h30", "2024-07-01 08:30:00"],
  ["2024-07-01 10:00:00 CET", "2024-07-01 09:00:00"],
  ["1719828000", "2024-07-01 10:00:00"],
])("reads %s in Paris as %s UTC", (shown, utc) => {
  const file = deposits(",", [shown, "1"]).replace("UTC_Time", "Time");
  expect(story(read(file, { timeZone: "Europe/Paris" }))).toEqual([`${utc} deposit +1 ADA`]);
});

it("counts a workbook's dates from 1904 when it says so", () => {
  const row = [7, { serial: 43_903.5 }, "Spot", "Deposit", "ADA", 1.234];
  const file = workbook([[STATEMENT_HEADER.split(","), [], row]], 'date1904="1"');
  expect([story(read(file)), read(file).movements[0]?.lines]).toEqual([
    ["2024-03-14 12:00:00 deposit +1.234 ADA"],
    [3],
  ]);
});

it.each([
  ["Deposit,BTC,0,5", "cell-count"],
  ["Deposit,BTC,abc", "not-a-number"],
  ["Deposit,BTC,5 ETH", "not-a-number"],
  ["Deposit,BTC,5%", "not-a-number"],
  ["Deposit,BTC,€5", "not-a-number"],
  ["Deposit,BTC,1e400", "not-a-number"],
  ["Deposit,BTC,#REF!", "not-a-number"],
  ["Deposit,BTC,", "empty-cell"],
  ["Deposit,=1+1,5", "not-an-asset"],
  ["Deposit,BTC,0.000", "zero-amount"],
])("books nothing from %s", (row, reason) => {
  expect(fates(read(oneSecond(row)))).toEqual([`2 ${reason}`]);
});

it("rejects a last row that was cut short", () => {
  expect(fates(read(`${SAMPLES.koinly}\n2024-06-14 10:00 UTC,100,EUR,0.002,BTC`))).toEqual([
    "7 cell-count",
  ]);
});

it("names the line as an editor does, after a cell with a line break", () => {
  const file = `${SAMPLES.koinly.replace("Premier achat", '"Premier\nachat"')}\n31/31/2024,1,BTC,,,,,,,,,`;
  expect(read(file).rejected).toEqual([
    { line: 8, reason: "not-a-time", column: "Date", value: "31/31/2024" },
  ]);
});

describe("a refusal", () => {
  const statement = cellsOf(SAMPLES.binanceStatement);

  it.each([
    ["", { reason: "empty" }],
    [STATEMENT_HEADER, { reason: "empty" }],
    ["%PDF-1.7\n1, 2, 3", { reason: "unreadable" }],
    [zipSync({ "export.csv": strToU8(SAMPLES.koinly) }), { reason: "unreadable" }],
    [workbook([statement]).slice(0, 300), { reason: "unreadable" }],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), { reason: "old-excel" }],
    [workbook([statement, statement]), { reason: "several-sheets" }],
    [SAMPLES.koinly.replace("Premier", '"Premier'), { reason: "unclosed-quote", line: 2 }],
    [
      SAMPLES.binanceStatement.replace("Change", "X"),
      { reason: "missing-column", column: "Change" },
    ],
    [
      SAMPLES.binanceStatement.replace("Remark", "Coin"),
      { reason: "repeated-column", column: "Coin" },
    ],
  ])("names its cause (%#)", (file, refusal) => {
    expect(tryReading(file)).toEqual({ outcome: "refused", ...refusal });
  });

  it("names an unknown time zone", () => {
    expect(tryReading(SAMPLES.revolut, { timeZone: "Paris" })).toMatchObject({
      reason: "unknown-time-zone",
      value: "Paris",
    });
  });

  it("comes past each limit", () => {
    expect(tryReading(new Uint8Array(MAX_FILE_BYTES + 1))).toMatchObject({
      reason: "too-many-bytes",
    });
    expect(tryReading(STATEMENT_HEADER + "\n# x".repeat(MAX_ROWS))).toMatchObject({
      rowCount: MAX_ROWS,
    });
    expect(tryReading(STATEMENT_HEADER + "\n# x".repeat(MAX_ROWS + 1))).toMatchObject({
      reason: "too-many-rows",
    });
  });

  it("comes for a workbook that inflates past the limit, whatever size it declares", () => {
    const xml = Buffer.alloc(MAX_INFLATED_BYTES + 10_000, `<a>${" ".repeat(993)}</a>`);
    const honest = Buffer.from(zipSync({ "xl/worksheets/sheet1.xml": xml }, { level: 1 }));
    expect(tryReading(honest)).toMatchObject({ reason: "too-large-inflated" });
    const understated = Buffer.from(honest);
    understated.writeUInt32LE(100, understated.lastIndexOf("PK\x01\x02") + 24);
    expect(tryReading(understated)).toMatchObject({ reason: "too-large-inflated" });
  }, 30_000);
});
