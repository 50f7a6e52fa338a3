import { decodeText } from "../../history/decode-text";
import { HistoryError } from "../../history/problem";
import { MAX_FILE_BYTES, MAX_LINES, MAX_ROWS } from "../limits";
import { FileRefused } from "../reasons";
import { csvTables } from "./csv";
import type { Table } from "./table";
import { xlsxTables } from "./xlsx";

const LONGEST_LINE = 100_000;

/** The tables that the file may be, told by its content and not by its name. */
export function openTables(bytes: Uint8Array): Table[] {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new FileRefused({ reason: "too-many-bytes", limit: MAX_FILE_BYTES });
  }
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04") return xlsxTables(bytes);
  if (start === "\xd0\xcf\x11\xe0") throw new FileRefused({ reason: "old-excel" });
  const text = toText(bytes);
  if (/^\s*(%PDF|<[!?a-z]|[{[]\s*["{])/i.test(text))
    throw new FileRefused({ reason: "unreadable" });
  checkLines(text);
  return csvTables(text);
}

function toText(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    throw error instanceof HistoryError ? new FileRefused({ reason: "unreadable" }) : error;
  }
}

/** Before any parsing. It leaves room for blank lines: the rows are counted as they are read. */
function checkLines(text: string): void {
  for (let start = 0, lines = 1; start < text.length; lines++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    if (end - start > LONGEST_LINE) throw new FileRefused({ reason: "unreadable" });
    if (lines > 3 * MAX_LINES) throw new FileRefused({ reason: "too-many-rows", limit: MAX_ROWS });
    start = end;
  }
}
