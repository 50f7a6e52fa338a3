import Papa from "papaparse";

/** `cells` are as written, less the trailing empty ones, which `width` still counts. */
export type Row = { line: number; cells: string[]; width: number };

/** Rows are made again on each scan: 50,000 of them, cut into cells, would fill a Worker. */
export interface Table {
  /** Null for a sheet. */
  delimiter: string | null;
  /** Visits the rows that are not blank, at most `limit` of them. */
  scan(visit: (row: Row) => void, limit?: number): void;
}

const FEWEST_COLUMNS = 4;

/** Null for a blank row. */
export function toRow(line: number, cells: string[]): Row | null {
  const width = cells.length;
  while (cells.at(-1)?.trim() === "") cells.pop();
  if (cells.length === 0) return null;
  return (cells.length === 1 && unwrap(line, cells[0] as string)) || { line, cells, width };
}

/** A French spreadsheet opens a comma-separated file as one column, and saves it that way. */
function unwrap(line: number, cell: string): Row | null {
  if (!cell.includes(",")) return null;
  const [cells = []] = Papa.parse<string[]>(cell, { delimiter: ",", newline: "\n" }).data;
  return cells.length < FEWEST_COLUMNS ? null : toRow(line, cells);
}

export function firstRows(table: Table, limit: number): Row[] {
  const rows: Row[] = [];
  table.scan((row) => rows.push(row), limit);
  return rows;
}
