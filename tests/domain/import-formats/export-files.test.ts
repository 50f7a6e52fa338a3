import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { exportFiles } from "~/domain/imports/export-files";
import { MAX_ROWS } from "~/domain/imports/limits";
import { csvOrZipDownload } from "~/http/csv.server";
import { deposit, START_MS } from "../../ledger/story";
import { tryReading } from "./books";

it("exports more than one import takes as files that add up, without cutting identical rows", async () => {
  const model = deposit(0, "1 EUR");
  const entries = Array.from({ length: MAX_ROWS + 1 }, (_, index) => ({
    ...model,
    timeMs: START_MS + Math.floor(index / 3) * 1000,
  }));
  const response = csvOrZipDownload("livres", exportFiles(entries, []));
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  expect(Object.keys(files)).toEqual(["livres-1.csv", "livres-2.csv"]);
  const keys = Object.values(files).flatMap((bytes) => {
    const reading = tryReading(bytes);
    return reading.outcome === "read" ? reading.movements.map(({ key }) => key) : [];
  });
  expect(new Set(keys).size).toBe(entries.length);
});
