import { QuestionRaised } from "./cells/notation";
import { findHeader } from "./header";
import { askForMapping, mappedHeader, pickTable } from "./map-columns";
import { readRows } from "./read-rows";
import type { ReadOptions, ReadResult } from "./reading";
import { FileRefused } from "./reasons";
import { openTables } from "./tables/open";
import type { Table } from "./tables/table";

/** Reads an exchange's export, CSV or xlsx. Never throws on what the file holds. */
export function readExport(bytes: Uint8Array, options: ReadOptions = {}): ReadResult {
  try {
    const tables = openTables(bytes);
    if (!options.mapping) return readKnown(tables, options) ?? askForMapping(pickTable(tables));
    const table = pickTable(tables);
    return readRows(table, mappedHeader(table, options.mapping), options);
  } catch (error) {
    if (error instanceof QuestionRaised) return error.question;
    if (error instanceof FileRefused) return { outcome: "refused", ...error.refusal };
    throw error;
  }
}

function readKnown(tables: readonly Table[], options: ReadOptions): ReadResult | null {
  for (const [index, table] of tables.entries()) {
    const header = findHeader(table);
    if (!header) continue;
    const hasAnotherSheet = table.delimiter === null && tables.slice(index + 1).some(findHeader);
    if (hasAnotherSheet) throw new FileRefused({ reason: "several-sheets" });
    return readRows(table, header, options);
  }
  return null;
}
