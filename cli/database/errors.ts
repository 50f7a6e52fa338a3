import Database from "libsql";
import type { Failure } from "./protocol";

export class HranaError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/**
 * Words an error as sqld does (`libsql-server/src/hrana/stmt.rs`). It gives primary codes only,
 * so code that relied on `SQLITE_CONSTRAINT_UNIQUE` would work here and fail on Turso.
 */
export function toFailure(error: unknown): Failure {
  if (error instanceof HranaError) return { code: error.code, message: error.message };
  if (!(error instanceof Database.SqliteError)) {
    return { code: "PROTOCOL_ERROR", message: String(error) };
  }
  if (/syntax error$|^incomplete input|^unrecognized token/.test(error.message)) {
    return { code: "SQL_PARSE_ERROR", message: `SQL string could not be parsed: ${error.message}` };
  }
  const primaryCode = error.code.split("_", 2).join("_");
  return {
    code: primaryCode === "SQLITE_ERROR" ? "SQLITE_UNKNOWN" : primaryCode,
    message: `SQLite error: ${error.message}`,
  };
}
