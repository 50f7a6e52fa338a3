import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import Database from "libsql";
import { vi } from "vitest";
import { Connection } from "../../cli/database/connection";
import type { Statement } from "../../cli/database/protocol";
import { Scheduler } from "../../cli/database/scheduler";
import { fromRoot } from "../../cli/launch/paths.js";

export type Rows = { read: number; written: number };
export type Issued = { sql: string; statement: Statement; read: number };
export type Reading = Rows & { roundTrips: number; largestBytes: number; issued: Issued[] };

/** `LIBSQL_STMTSTATUS_ROWS_READ` and `LIBSQL_STMTSTATUS_ROWS_WRITTEN`. */
const TAKE_COUNTERS = "select take_counter(1025), take_counter(1026)";

let countsRows = false;

/** Call it before any database is opened. Returns null, or why no row will be counted. */
export function installRowCounters(): string | null {
  const library = fromRoot(".cache/row-counters.so");
  mkdirSync(fromRoot(".cache"), { recursive: true });
  const source = fromRoot("bench/load/row-counters.c");
  try {
    execFileSync(process.env.CC ?? "cc", ["-shared", "-fPIC", "-o", library, source]);
  } catch {
    return "Rows are not counted: that needs a C compiler and sqlite3ext.h (libsqlite3-dev).";
  }
  const db = new Database(":memory:");
  db.loadExtension(library);
  db.close();
  countsRows = true;
  return null;
}

/** All that the database servers of this process are asked while `work` runs. */
export async function meter(work: () => Promise<unknown>): Promise<Reading> {
  const reading = { read: 0, written: 0, issued: [] as Issued[] };
  const { execute } = Connection.prototype;
  const takeCounters = (connection: Connection): number[] =>
    countsRows
      ? execute.call(connection, TAKE_COUNTERS, {}).rows[0].map(({ value }) => Number(value))
      : [Number.NaN, Number.NaN];

  const seen = new Set<Connection>();
  const pipelines = vi.spyOn(Scheduler.prototype, "run");
  Connection.prototype.execute = function (sql, statement) {
    if (!seen.has(this)) takeCounters(this);
    seen.add(this);
    try {
      return execute.call(this, sql, statement);
    } finally {
      const [read, written] = takeCounters(this);
      reading.issued.push({ sql, statement, read });
      reading.read += read;
      reading.written += written;
    }
  };
  try {
    await work();
    const sizes = pipelines.mock.settledResults.map(
      ({ value }) => JSON.stringify(value ?? "").length,
    );
    return {
      ...reading,
      roundTrips: pipelines.mock.calls.length,
      largestBytes: Math.max(0, ...sizes),
    };
  } finally {
    Connection.prototype.execute = execute;
    pipelines.mockRestore();
  }
}
