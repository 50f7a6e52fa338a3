import { cleanCell } from "../history/table";
import type { Header } from "./cells/habits";
import type { Layout } from "./layout";
import { mappedLayout } from "./layouts/mapped";
import { MAX_TITLE_ROWS } from "./limits";
import type { ColumnMapping } from "./mapping";
import type { Question } from "./reading";
import { FileRefused } from "./reasons";
import { suggestMapping } from "./suggest-mapping";
import { firstRows, type Row, type Table } from "./tables/table";

const FEWEST_COLUMNS = 3;
const MOST_COLUMNS = 100;
const SHOWN_ROWS = 5;
const SHOWN_CHARACTERS = 80;

/** The first sheet, or the first delimiter, that gives a table. */
export function pickTable(tables: readonly Table[]): Table {
  const table = tables.find((candidate) =>
    firstRows(candidate, MAX_TITLE_ROWS).some(looksLikeData),
  );
  if (table) return table;
  const isEmpty = tables.every((candidate) => firstRows(candidate, 2).length < 2);
  throw new FileRefused({ reason: isEmpty ? "empty" : "unreadable" });
}

export function askForMapping(table: Table): Question {
  const header = headerRowOf(table);
  const shown = ({ cells }: Row): string[] =>
    header.cells.map((_, at) => cleanCell(cells[at] ?? "").slice(0, SHOWN_CHARACTERS));
  const headers = shown(header);
  const rows = firstRows(table, MAX_TITLE_ROWS + SHOWN_ROWS)
    .filter((row) => row.line > header.line)
    .slice(0, SHOWN_ROWS)
    .map(shown);
  const suggested = suggestMapping(headers, rows);
  return { outcome: "question", ask: "mapping", headers, firstRows: rows, suggested };
}

export function mappedHeader(table: Table, mapping: ColumnMapping): Header<Layout> {
  const row = headerRowOf(table);
  const { date, time, ...others } = mapping.columns;
  const positions = new Map<string, number>();
  for (const [name, position] of Object.entries({ ...others, time: date, clock: time })) {
    if (position !== undefined && row.cells[position] !== undefined) positions.set(name, position);
  }
  const has = (...names: string[]): boolean => names.every((name) => positions.has(name));
  const hasAmount =
    has("quantity", "asset") ||
    has("sentQuantity", "sentAsset") ||
    has("receivedQuantity", "receivedAsset");
  if (!has("time") || !hasAmount) throw new FileRefused({ reason: "incomplete-mapping" });
  return { layout: mappedLayout(mapping), row, positions };
}

/** The widest row of words above the data. A table without one has its columns numbered. */
function headerRowOf(table: Table): Row {
  const rows = firstRows(table, MAX_TITLE_ROWS);
  const width = Math.min(MOST_COLUMNS, Math.max(...rows.map((row) => row.cells.length)));
  const start = rows.findIndex((row) => looksLikeData(row) && row.width > width / 2);
  const above = rows.slice(0, start).filter((row) => row.cells.length > width / 2);
  const header = above.reduce<Row | null>(
    (best, row) => (best && filled(best) > filled(row) ? best : row),
    null,
  );
  if (header) return { ...header, cells: header.cells.slice(0, MOST_COLUMNS) };
  const first = rows.at(start) as Row;
  const cells = Array.from({ length: width }, (_, at) => String(at + 1));
  return { line: first.line - 1, cells, width: Math.max(width, first.width) };
}

function filled({ cells }: Row): number {
  return cells.filter((cell) => cell.trim() !== "").length;
}

function looksLikeData({ cells }: Row): boolean {
  return cells.length >= FEWEST_COLUMNS && cells.some((cell) => /^\W{0,3}\d[^\p{L}]*$/u.test(cell));
}
