import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importAll, keysOf, read, story, tryReading, waitingOf } from "./books";
import { oneSecond, SAMPLES } from "./samples";
import { workbook } from "./workbook";

const SEEDED = { seed: 20_240_725, numRuns: 12 };
/** The fills of a nested order mean nothing away from it. */
const { binanceOrders: _, ...FLAT_SAMPLES } = SAMPLES;

describe.each(Object.entries(FLAT_SAMPLES))("%s", (_name, text) => {
  const [header = "", ...rows] = text.split("\n");
  const file = (some: string[]) => [header, ...some].join("\n");
  const whole = importAll(text);
  const expectSameBooks = (...files: string[][]) => {
    const books = importAll(...files.filter((some) => some.length > 0).map(file));
    expect([story(books), keysOf(books), waitingOf(books)]).toEqual([
      story(whole),
      keysOf(whole),
      [],
    ]);
  };

  it("gives the same books cut at any row, with the halves in either order", () => {
    for (let cut = 0; cut < rows.length; cut++) {
      expectSameBooks(rows.slice(0, cut), rows.slice(cut));
      expectSameBooks(rows.slice(cut), rows.slice(0, cut));
    }
  });

  it("gives the same books shuffled, overlapping and imported again", () => {
    const place = fc.nat(rows.length);
    const shuffled = fc.shuffledSubarray(rows, { minLength: rows.length });
    fc.assert(
      fc.property(shuffled, place, place, (order, a, b) => {
        expectSameBooks(order.slice(0, Math.max(a, b)), order.slice(Math.min(a, b)), rows);
      }),
      SEEDED,
    );
  });
});

it("counts three identical rows in one second, and adds nothing from an overlapping file", () => {
  const row = "Staking Rewards,DOT,0.01";
  const [three, two] = [oneSecond(row, row, row), oneSecond(row, row)];
  expect(story(importAll(three))).toHaveLength(3);
  expect(story(importAll(two, three, three, two))).toHaveLength(3);
});

it("never books half a trade", () => {
  const half = read(oneSecond("Transaction Buy,BTC,0.01", "Transaction Fee,BTC,-0.00001"));
  expect(story(half)).toEqual([]);
  expect(waitingOf(half).map(({ reason }) => reason)).toEqual(["missing-side", "missing-side"]);
});

it("keeps identical fills that a cut leaves on both sides, when they only add up that way", () => {
  const fill = [
    "Transaction Spend,EUR,-60",
    "Transaction Buy,BTC,0.001",
    "Transaction Fee,BNB,-0.0001",
  ];
  const rows = [...fill, ...fill];
  for (const cut of [1, 2, 4, 5]) {
    const [first, second] = [oneSecond(...rows.slice(0, cut)), oneSecond(...rows.slice(cut))];
    expect(story(importAll(first, second, first, second, oneSecond(...rows)))).toEqual([
      "2024-03-14 09:00:00 buy -120 EUR +0.002 BTC fee 0.0002 BNB",
    ]);
  }
});

it("gives the same row on two accounts two keys, unless the layout is one exchange's", () => {
  const keys = (text: string) => ["A", "B"].map((account) => keysOf(read(text, { account }))[0]);
  expect(new Set(keys(SAMPLES.koinly)).size).toBe(2);
  expect(new Set(keys(SAMPLES.revolut)).size).toBe(1);
});

describe("garbage", () => {
  /** `read` checks that every row is accounted for and every movement well formed. */
  const survives = (file: string | Uint8Array) => {
    if (tryReading(file).outcome === "read") read(file);
  };

  it("in place of a file never throws", () => {
    fc.assert(fc.property(fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" })), survives), {
      ...SEEDED,
      numRuns: 300,
    });
  });

  it("in a few cells never gives a malformed movement", () => {
    const junk = fc.oneof(
      fc.string(),
      fc.constantFrom(
        "",
        "0",
        "-0",
        "-1",
        "1e-30",
        "9e17",
        "EUR",
        "BTC",
        "buy",
        "fee",
        '"',
        "1,5",
        ".",
        "constructor",
      ),
    );
    const edits = fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(SAMPLES)), edits, (text, changes) => {
        const cells = text.split(",");
        for (const [at, value] of changes) cells[at % cells.length] = value;
        survives(cells.join(","));
      }),
      { ...SEEDED, numRuns: 600 },
    );
  });

  it("in a workbook never throws", () => {
    const clean = workbook([SAMPLES.koinly.split("\n").map((row) => row.split(","))]);
    fc.assert(
      fc.property(fc.nat(clean.length - 1), fc.nat(255), (at, byte) =>
        survives(clean.with(at, byte)),
      ),
      { ...SEEDED, numRuns: 200 },
    );
  });
});
