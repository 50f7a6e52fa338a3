import { type Columns, locateColumns } from "./columns";
import type { Layout } from "./layouts";
import { findNotation, type Notation, readCell } from "./notation";
import { type Cause, type Field, HistoryError, type Problem } from "./problem";
import { type Row, readTable } from "./table";

export type HistoryRecord<Value extends Field> = Record<"line" | "time" | Value, number>;

/** A rule across the cells of a row. `written` gives a cell as it is in the file. */
export type RowCheck<Value extends Field> = (
  record: HistoryRecord<Value>,
  written: (field: Value | "time") => string,
) => Cause | null;

const MAX_PROBLEMS = 5;

/** The file's rows, oldest first, each time once. Throws the first few problems if it has any. */
export function readRecords<Value extends Field>(
  text: string,
  layout: Layout<Value>,
  check: RowCheck<Value>,
): HistoryRecord<Value>[] {
  const { rows, delimiter } = readTable(text);
  const columns = locateColumns(rows, layout);
  const notation = findNotation(columns, delimiter);
  const fields = ["time" as const, ...layout.values];
  const records: HistoryRecord<Value>[] = [];
  const problems: Problem[] = [];
  for (const row of columns.dataRows) {
    const written = (field: Value | "time"): string =>
      row.cells[columns.positions[fields.indexOf(field)] as number] as string;
    const record = { line: row.line } as HistoryRecord<Value>;
    const cause = fillRecord(record, row, { fields, columns, notation }) ?? check(record, written);
    if (!cause) records.push(record);
    else if (problems.push({ ...cause, line: row.line }) === MAX_PROBLEMS) break;
  }
  if (problems.length > 0) throw new HistoryError(...problems);
  if (records.length === 0) throw new HistoryError({ reason: "no-rows", line: null });
  return withoutRepeats(records, layout.values);
}

type Reading = { fields: readonly Field[]; columns: Columns; notation: Notation };

function fillRecord(record: Record<string, number>, row: Row, reading: Reading): Cause | null {
  const { fields, columns, notation } = reading;
  if (row.width < columns.minWidth) {
    return { reason: "cell-count", found: row.width, expected: columns.minWidth };
  }
  if (row.cells.length > columns.maxWidth) {
    return { reason: "cell-count", found: row.cells.length, expected: columns.maxWidth };
  }
  for (const [index, field] of fields.entries()) {
    const cell = row.cells[columns.positions[index] as number] ?? "";
    const value = readCell(cell, field, notation);
    if (typeof value !== "number") return value;
    record[field] = value;
  }
  return null;
}

function withoutRepeats<Value extends Field>(
  records: HistoryRecord<Value>[],
  values: readonly Value[],
): HistoryRecord<Value>[] {
  return records
    .toSorted((a, b) => a.time - b.time)
    .filter((record, index, sorted) => {
      const previous = sorted[index - 1];
      if (previous?.time !== record.time) return true;
      if (values.every((field) => previous[field] === record[field])) return false;
      const { line } = record;
      throw new HistoryError({ reason: "conflicting-duplicate", otherLine: previous.line, line });
    });
}
