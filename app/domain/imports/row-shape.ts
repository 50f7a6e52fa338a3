import type { FileContext } from "./cells/cells";
import { toHeaderName } from "./cells/words";
import type { Row } from "./tables/table";

const TOTAL = /^\s*(?:sous-|sub ?|grand )?tota(?:l|ls|ux)\b/i;

/** A repeated header, a total, a comment, or the title of another export pasted below the first. */
export function isNotData({ cells }: Row, header: Row): boolean {
  const first = cells.find((cell) => cell.trim() !== "") ?? "";
  if (cells.length === 1) return /^\s*(?:#|\W+$|\p{L}[^\d]{3})/u.test(first);
  if (TOTAL.test(first) || first.startsWith("# ")) return true;
  const repeats = (cell: string, at: number): boolean =>
    !/\d\d/.test(cell) && toHeaderName(cell) === toHeaderName(header.cells[at] ?? "");
  return !/\d\d/.test(first) && cells.length === header.cells.length && cells.every(repeats);
}

/** A row that lost or gained a separator must not be read from its neighbouring columns. */
export function hasShiftedCells(row: Row, { header, notation }: FileContext): boolean {
  const named = header.row.cells.length;
  if (row.cells.length > named) return !header.layout.endsWithList;
  if (row.width === header.row.width) return false;
  const lastRead = Math.max(
    ...[...header.positions].map(([name, at]) => (name === "note" ? 0 : at)),
  );
  if (row.width < header.row.width) return row.width <= lastRead && notation.survey.writesEmptyEnds;
  // In `…,BTC,0,5,` the 5 is not a remark: a decimal comma cut the number in two.
  const isCutNumber = lastRead < named - 1 && /^\d+$/.test(row.cells[named - 1] ?? "");
  return isCutNumber || row.width !== notation.survey.usualWidth;
}
