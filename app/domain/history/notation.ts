import { type DateOrder, dependsOnOrder, findDateOrder } from "./calendar-dates";
import type { Columns } from "./columns";
import { type DecimalMark, dependsOnMark, findDecimalMark, parseNumber } from "./numbers";
import type { Cause, Field } from "./problem";
import { isRoundedTimestamp, parseTime } from "./times";

/** How one file writes its numbers and dates; null where no row settles it. */
export type Notation = { delimiter: string; mark: DecimalMark | null; order: DateOrder | null };

export function findNotation(columns: Columns, delimiter: string): Notation {
  const [timePosition = 0] = columns.positions;
  const times = columns.dataRows.map((row) => row.cells[timePosition] ?? "");
  // Semicolons come from a European spreadsheet, which puts the day first.
  const order = findDateOrder(times) ?? (delimiter === ";" ? "day-first" : null);
  return { delimiter, mark: findDecimalMark(numericCells(columns)), order };
}

function* numericCells({ dataRows, positions }: Columns): Generator<string> {
  for (const { cells } of dataRows) {
    for (const position of positions.slice(1)) yield cells[position] ?? "";
  }
}

/** The cell's value (milliseconds for a time), or why it has none. */
export function readCell(value: string, field: Field, notation: Notation): number | Cause {
  if (value === "") return { reason: "empty-cell", field };
  if (field === "time") return readTime(value, notation.order);
  if (!notation.mark && dependsOnMark(value, notation.delimiter)) {
    return { reason: "ambiguous-number", field, value };
  }
  const figure = parseNumber(value, notation.mark ?? ".");
  if (Number.isNaN(figure)) {
    const otherwise = parseNumber(value, notation.mark === "," ? "." : ",");
    return {
      reason: Number.isNaN(otherwise) ? "not-a-number" : "other-decimal-mark",
      field,
      value,
    };
  }
  if (field === "volume") return figure < 0 ? { reason: "negative", field, value } : figure;
  return figure > 0 ? figure : { reason: "not-positive", field, value };
}

function readTime(value: string, order: DateOrder | null): number | Cause {
  const timeMs = parseTime(value, order);
  if (!Number.isNaN(timeMs)) return timeMs;
  if (isRoundedTimestamp(value)) return { reason: "rounded-time", value };
  return { reason: !order && dependsOnOrder(value) ? "ambiguous-date" : "not-a-time", value };
}
