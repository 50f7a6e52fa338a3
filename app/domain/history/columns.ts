import { HEADER_NAMES, type Layout } from "./layouts";
import { type Field, HistoryError } from "./problem";
import type { Row } from "./table";

export type Columns = {
  /** The position of the time, then of each of the layout's values. */
  positions: number[];
  /** A row needs at least `minWidth` cells; more than `maxWidth` means that its cells shifted. */
  minWidth: number;
  maxWidth: number;
  dataRows: Row[];
};

/** Finds the header, if there is one, under any title rows. */
export function locateColumns(rows: readonly Row[], layout: Layout): Columns {
  const fields: Field[] = ["time", ...layout.values];
  const start = rows.findIndex((row) => looksLikeData(row, fields.length));
  const firstRow = rows[start];
  const top = firstRow ? rows.slice(0, start) : rows;
  const header = top.findLast((row) => looksLikeHeader(row, fields));
  const body = rows.slice(header ? rows.indexOf(header) + 1 : start);

  if (!header) {
    if (!firstRow) throw new HistoryError({ reason: "no-rows", line: null });
    const width = layout.headerlessWidth;
    if (width === undefined) {
      const { line } = firstRow;
      throw new HistoryError({ reason: "missing-header", expected: layout.header, line });
    }
    return { positions: [...fields.keys()], minWidth: width, maxWidth: width, dataRows: body };
  }

  const positions = fields.map((field) => findColumn(header, field));
  const maxWidth = header.cells.length;
  // A row that lost a cell must not borrow its neighbour's, unless the file leaves them all out.
  const widest = body.reduce((width, row) => Math.max(width, row.cells.length), 0);
  const minWidth = Math.max(Math.max(...positions) + 1, Math.min(widest, maxWidth));
  const dataRows = body.filter((row) => !row.cells.every((cell, i) => cell === header.cells[i]));
  return { positions, minWidth, maxWidth, dataRows };
}

function looksLikeData({ cells }: Row, fieldCount: number): boolean {
  const figures = cells.filter((cell) => /\d/.test(cell) && !/\p{L}{10}|\p{L} \p{L}/u.test(cell));
  return figures.length > fieldCount / 2 || /^\d{9,19}$/.test(cells[0] ?? "");
}

function looksLikeHeader(row: Row, fields: readonly Field[]): boolean {
  const names = headerNames(row);
  const known = fields.filter((field) => HEADER_NAMES[field].some((name) => names.includes(name)));
  return known.length >= fields.length / 2;
}

function findColumn(header: Row, field: Field): number {
  const names = headerNames(header);
  const name = HEADER_NAMES[field].find((candidate) => names.includes(candidate));
  const { line } = header;
  if (!name) throw new HistoryError({ reason: "missing-column", field, line });
  if (names.indexOf(name) !== names.lastIndexOf(name)) {
    throw new HistoryError({ reason: "repeated-column", field, line });
  }
  return names.indexOf(name);
}

function headerNames({ cells }: Row): string[] {
  return cells.map((cell) => cell.normalize().toLowerCase().replace(/\P{L}/gu, ""));
}
