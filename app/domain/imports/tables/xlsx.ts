import { MAX_LINES, MAX_ROWS } from "../limits";
import { FileRefused } from "../reasons";
import { type Table, toRow } from "./table";
import { numberText, readWorkbook, type Workbook } from "./workbook";
import { ZippedXml } from "./zipped-xml";

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const MAX_SHEETS = 20;
const MAX_COLUMNS = 200;
/** XML cannot hold this character, so no cell does. */
const CELL_END = "\0";

type PackedRow = { line: number; cells: string };

/** A table for each sheet. */
export function xlsxTables(bytes: Uint8Array): Table[] {
  try {
    const zip = new ZippedXml(bytes);
    const sheets = zip.names.filter((name) => SHEET.test(name)).sort();
    if (sheets.length === 0) throw new FileRefused({ reason: "unreadable" });
    if (sheets.length > MAX_SHEETS) throw new FileRefused({ reason: "several-sheets" });
    const workbook = readWorkbook(zip);
    return sheets.map((name) => sheetTable(readSheet(zip, name, workbook)));
  } catch (error) {
    throw error instanceof FileRefused ? error : new FileRefused({ reason: "unreadable" });
  }
}

function sheetTable(rows: readonly PackedRow[]): Table {
  return {
    delimiter: null,
    scan(visit, limit): void {
      for (const { line, cells } of rows.slice(0, limit)) {
        const row = toRow(line, cells.split(CELL_END));
        if (row) visit(row);
      }
    },
  };
}

function readSheet(zip: ZippedXml, name: string, workbook: Workbook): PackedRow[] {
  const rows: PackedRow[] = [];
  let line = 0;
  let cells: string[] = [];
  let cell: Record<string, string | undefined> = {};
  let value = "";
  let isInValue = false;
  zip.read(name, {
    open(tag, attributes): void {
      isInValue = tag === "v" || tag === "t";
      if (tag === "row") [line, cells] = [Number(attributes().r) || line + 1, []];
      if (tag === "c") [cell, value] = [attributes(), ""];
    },
    text(text): void {
      if (isInValue) value += text;
    },
    close(tag): void {
      isInValue = false;
      if (tag === "c") {
        const column = cell.r ? columnOf(cell.r) : cells.length;
        if (column < MAX_COLUMNS) cells[column] = cellText(value, cell, workbook);
      }
      if (tag !== "row" || !cells.some(Boolean)) return;
      if (rows.push({ line, cells: cells.join(CELL_END) }) > MAX_LINES) {
        throw new FileRefused({ reason: "too-many-rows", limit: MAX_ROWS });
      }
    },
  });
  return rows;
}

function cellText(
  value: string,
  cell: Record<string, string | undefined>,
  workbook: Workbook,
): string {
  if (cell.t === "s") return workbook.texts[Number(value)] ?? "";
  const isNumber = (cell.t ?? "n") === "n" && value !== "" && Number.isFinite(Number(value));
  return isNumber ? numberText(Number(value), Number(cell.s), workbook) : value;
}

/** `A1` is in column 0, `AA1` in column 26. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of reference.replace(/\d+$/, ""))
    column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}
