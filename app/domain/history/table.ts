import Papa from "papaparse";
import { HistoryError } from "./problem";

/** `width` also counts the trailing empty cells that `cells` leaves out. */
export type Row = { line: number; cells: string[]; width: number };
export type Table = { delimiter: string; rows: Row[] };

/** The comma comes last: with decimal commas it also splits a semicolon file evenly. */
export const DELIMITERS = [";", "\t", "|", ","];
const SAMPLE_CHARACTERS = 8000;

/** Trimmed cells with their line. Blank rows and `#` comments are dropped. */
export function readTable(text: string): Table {
  const delimiter = findDelimiter(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const brokenRow = errors[0]?.row;
  const rows: Row[] = [];
  let line = 1;
  for (const [index, raw] of data.entries()) {
    if (index === brokenRow) throw new HistoryError({ reason: "unclosed-quote", line });
    const cells = raw.map(cleanCell);
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > 0 && !isComment(cells)) rows.push({ line, cells, width: raw.length });
    line += 1 + raw.reduce((breaks, cell) => breaks + countLineBreaks(cell), 0);
  }
  return { delimiter, rows };
}

/** `#REF!` or `#####` in front of prices is a spreadsheet's error, not a comment. */
function isComment([first = "", ...others]: string[]): boolean {
  return first.startsWith(others.length === 0 ? "#" : "# ");
}

export function findDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .split("\n")
    .filter((line) => /\d/.test(line));
  const linesWith = (delimiter: string): number =>
    lines.filter((line) => line.trim().includes(delimiter)).length;
  return DELIMITERS.find((delimiter) => linesWith(delimiter) > lines.length / 2) ?? ",";
}

/** Quotes are left in place by the parser when a space comes before them. */
export function cleanCell(raw: string): string {
  const cell = raw.trim();
  return cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1).trim() : cell;
}

export function countLineBreaks(cell: string): number {
  return cell.includes("\n") ? cell.split("\n").length - 1 : 0;
}
