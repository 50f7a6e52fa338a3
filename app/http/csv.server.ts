import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";

export type CsvCell = string | number | null | undefined;
type Rows = readonly (readonly CsvCell[])[];

const CSV_TYPE = "text/csv; charset=utf-8";

/** What a spreadsheet would run. A plain negative number, with a dot or a comma, is left alone. */
const FORMULA = /^(?!-\d+([.,]\d+)?$)(\s*[=+\-@]|[\t\r\n])/;

/** Makes Excel read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A file for a French spreadsheet: semicolons, and a decimal comma in numbers. Text that could run
 * as a formula gets a leading apostrophe. `name` is ours, never typed by a member.
 */
export function csvDownload(name: string, rows: Rows): Response {
  return download(`${name}.csv`, CSV_TYPE, toCsv(rows));
}

/** One table as `csvDownload` gives it, or several in an archive. Each is let go once written. */
export function csvOrZipDownload(name: string, tables: Iterable<Rows>): Response {
  const files = Array.from(tables, (rows) => strToU8(toCsv(rows)));
  if (files.length === 1) return download(`${name}.csv`, CSV_TYPE, files[0] as BodyInit);
  const named = files.map((bytes, index) => [`${name}-${index + 1}.csv`, bytes]);
  const archive = zipSync(Object.fromEntries(named), { level: 1 });
  return download(`${name}.zip`, "application/zip", archive as BodyInit);
}

function toCsv(rows: Rows): string {
  const cells = rows.map((row) => row.map(toText));
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter: ";" })}\r\n`;
}

function download(fileName: string, type: string, body: BodyInit): Response {
  return new Response(body, {
    headers: { "Content-Type": type, "Content-Disposition": `attachment; filename="${fileName}"` },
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
