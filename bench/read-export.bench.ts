import { expect, it } from "vitest";
import { HOUR_MS } from "~/domain/durations";
import { bookGroup } from "~/domain/imports/book-group";
import { readExport } from "~/domain/imports/read-export";
import { STATEMENT_HEADER } from "../tests/domain/import-formats/samples";
import { workbook } from "../tests/domain/import-formats/workbook";
import { median, report } from "./report";

const ROUNDS = 3;

/** A Binance statement: each hour, a trade of three rows and a reward. */
function statement(rowCount: number): string[][] {
  const hours = Array.from({ length: rowCount / 4 }, (_, hour) => {
    const time = new Date(Date.UTC(2021, 0, 1) + hour * HOUR_MS).toISOString();
    return [
      ["Transaction Spend", "EUR", `-${100 + (hour % 97)}.25`],
      ["Transaction Buy", "BTC", `0.00${100_001 + hour}`],
      ["Transaction Fee", "BNB", "-0.00012"],
      ["Staking Rewards", "DOT", "0.0135"],
    ].map((cells) => ["7", time.slice(0, 19).replace("T", " "), "Spot", ...cells, ""]);
  });
  return [STATEMENT_HEADER.split(","), ...hours.flat()];
}

function secondsToRead(file: Uint8Array, rowCount: number): number {
  const timings = Array.from({ length: ROUNDS }, () => {
    const startMs = performance.now();
    const reading = readExport(file);
    if (reading.outcome !== "read") throw new Error(reading.outcome);
    const trades = reading.groups.flatMap((group) => bookGroup(group).movements);
    expect(reading.movements.length + trades.length).toBe(rowCount / 2);
    return (performance.now() - startMs) / 1000;
  });
  return median(timings);
}

it("reads an export in time proportional to its size", () => {
  const [small, large] = [12_500, 50_000].map((rowCount) => {
    const text = statement(rowCount)
      .map((cells) => cells.join(","))
      .join("\n");
    return secondsToRead(new TextEncoder().encode(text), rowCount);
  }) as [number, number];
  report("Seconds to read 50,000 rows of CSV", large, { atMost: 2 });
  report("Time for 50,000 rows over time for 12,500", large / small, { atMost: 6 });
  report(
    "Seconds to read 50,000 rows of xlsx",
    secondsToRead(workbook([statement(50_000)]), 50_000),
  );
});
