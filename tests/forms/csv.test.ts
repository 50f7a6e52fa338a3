import Papa from "papaparse";
import { expect, it } from "vitest";
import { csvDownload, decimalCell } from "~/http/csv.server";

async function reopened(row) {
  const text = await csvDownload("essai", [row]).text();
  return Papa.parse(text, { delimiter: ";" }).data[0];
}

it.each(["=1+1", "+33 6", "-2+3", "@SUM(A1)", " =A1", "\t=A1", "=A1\nsuite", "-1\n=A1"])(
  "keeps %j from running as a formula",
  async (typed) => expect(await reopened([typed, "a"])).toEqual([`'${typed}`, "a"]),
);

it("writes numbers and text that a French spreadsheet reads back", async () => {
  const row = [-12.5, 1.5e-8, decimalCell("-0.123456789012345678"), null, Number.NaN, 'a;"b"\nc'];
  expect(await reopened(row)).toEqual([
    "-12,5",
    "0,000000015",
    "-0,123456789012345678",
    "",
    "",
    'a;"b"\nc',
  ]);
});
