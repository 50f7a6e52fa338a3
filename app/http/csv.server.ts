import Papa from "papaparse";

export type CsvCell = string | number | null | undefined;

/** What a spreadsheet would run. A plain negative number, with a dot or a comma, is left alone. */
const FORMULA = /^(?!-\d+([.,]\d+)?$)(\s*[=+\-@]|[\t\r\n])/;

/** Makes Excel read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A file for a French spreadsheet: semicolons, and a decimal comma in numbers. Text that could run
 * as a formula gets a leading apostrophe. `name` is ours, never typed by a member.
 */
export function csvDownload(name: string, rows: readonly (readonly CsvCell[])[]): Response {
  const cells = rows.map((row) => row.map(toText));
  const text = Papa.unparse(cells, { delimiter: ";" });
  return new Response(`${BYTE_ORDER_MARK}${text}\r\n`, {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${name}.csv"`,
    },
  });
}

/** An exact amount such as `-1234.5`, as a French spreadsheet reads it. */
export function decimalCell(text: string | null): CsvCell {
  return text?.replace(".", ",");
}

const PLAIN_NUMBER = new Intl.NumberFormat("en-US", {
  useGrouping: false,
  maximumSignificantDigits: 15,
  signDisplay: "negative",
});

function toText(cell: CsvCell): string {
  if (typeof cell === "string") return FORMULA.test(cell) ? `'${cell}` : cell;
  return Number.isFinite(cell) ? PLAIN_NUMBER.format(cell as number).replace(".", ",") : "";
}
