import { type DateOrder, onlyOrderOf } from "../../history/calendar-dates";
import type { DecimalMark } from "../../history/numbers";
import { cleanCell } from "../../history/table";
import type { Table } from "../tables/table";
import { markOf, splitFigure } from "./figures";

/** What the rows under the header settle between them, whatever their order. */
export interface Survey {
  /** By column. */
  marks: Map<number, Set<DecimalMark>>;
  orders: Set<DateOrder>;
  /** The columns in which some row has something. */
  filled: Set<number>;
  /** The number of cells that most rows have. */
  usualWidth: number;
  /** False for a file that leaves out the empty cells at the end of a row. */
  writesEmptyEnds: boolean;
}

export function surveyTable(table: Table, headerLine: number, columns: readonly number[]): Survey {
  const marks = new Map(columns.map((column) => [column, new Set<DecimalMark>()]));
  const orders = new Set<DateOrder>();
  const filled = new Set<number>();
  const widths = new Map<number, number>();
  let writesEmptyEnds = false;
  table.scan(({ line, cells, width }) => {
    if (line <= headerLine) return;
    widths.set(width, (widths.get(width) ?? 0) + 1);
    writesEmptyEnds ||= cells.length > 1 && width > cells.length;
    for (const [column, seen] of marks) {
      const cell = cleanCell(cells[column] ?? "");
      if (cell) filled.add(column);
      if (!/\d[-/.,]|[.,]\d/.test(cell)) continue;
      const order = onlyOrderOf(cell);
      if (order) orders.add(order);
      const mark = markOf(splitFigure(cell)?.digits ?? "");
      if (mark === "." || mark === ",") seen.add(mark);
    }
  });
  const [[usualWidth] = [0]] = [...widths].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return { marks, orders, filled, usualWidth, writesEmptyEnds };
}
