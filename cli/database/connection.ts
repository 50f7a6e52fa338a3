import Database from "libsql";
import { HranaError, toFailure } from "./errors";
import type { Statement, StatementResult } from "./protocol";
import { readSqlShape, type SqlShape } from "./sql-shape";
import { decodeValue, encodeValue, type SqlValue } from "./values";

type Prepared = SqlShape & { native: Database.Statement<unknown[]> };

const CACHED_STATEMENTS = 500;
const INSERTS = ["insert", "replace"];
const WRITES = [...INSERTS, "update", "delete"];
/** Not `PRAGMA` or `EXPLAIN`, which do their work while they are prepared. */
const REUSABLE = [...WRITES, "select", "begin", "commit", "rollback"];

/** One native connection, lent to one stream at a time. */
export class Connection {
  readonly #file: string;
  readonly #cache = new Map<string, Prepared>();
  #native: Database.Database;
  #mustReopen = false;

  constructor(file: string) {
    this.#file = file;
    this.#native = open(file);
  }

  get inTransaction(): boolean {
    return this.#native.inTransaction;
  }

  execute(sql: string, statement: Statement): StatementResult {
    return this.#watchForBusy(() => {
      const { native, verb, parameterCount } = this.#prepare(sql);
      // A pragma belongs to its stream, and must not reach the next one.
      if (verb === "pragma") this.#mustReopen = true;
      const rows = native.all(readArguments(statement, parameterCount)) as SqlValue[][];
      const [changes, rowid] = WRITES.includes(verb) ? this.#lastWrite() : [];
      return {
        cols: native.columns().map(({ name, type }) => ({ name, decltype: type })),
        rows: statement.want_rows === false ? [] : rows.map((row) => row.map(encodeValue)),
        affected_row_count: Number(changes ?? 0),
        last_insert_rowid: INSERTS.includes(verb) ? String(rowid) : null,
      };
    });
  }

  executeScript(sql: string): void {
    this.#mustReopen = true;
    this.#watchForBusy(() => this.#native.exec(sql));
  }

  /** Leaves nothing of the last stream for the next. */
  reset(): void {
    if (this.inTransaction) this.#native.exec("ROLLBACK");
    if (!this.#mustReopen) return;
    this.close();
    this.#native = open(this.#file);
    this.#mustReopen = false;
  }

  close(): void {
    this.#cache.clear();
    this.#native.close();
  }

  #prepare(sql: string): Prepared {
    const prepared = this.#cache.get(sql) ?? this.#compile(sql);
    // A Map keeps insertion order, so its first key is the least recently used.
    this.#cache.delete(sql);
    if (REUSABLE.includes(prepared.verb)) this.#cache.set(sql, prepared);
    const [oldest] = this.#cache.keys();
    if (oldest && this.#cache.size > CACHED_STATEMENTS) this.#cache.delete(oldest);
    return prepared;
  }

  #compile(sql: string): Prepared {
    const shape = readSqlShape(sql);
    const native = this.#native.prepare(sql);
    // Rows as arrays keep two columns of the same name apart.
    return { ...shape, native: native.columns().length > 0 ? native.raw() : native };
  }

  #lastWrite(): bigint[] {
    return this.#prepare("SELECT changes(), last_insert_rowid()").native.all().flat() as bigint[];
  }

  /** After another process made it wait too long, the driver stays on a stale snapshot. */
  #watchForBusy<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (toFailure(error).code === "SQLITE_BUSY") this.#mustReopen = true;
      throw error;
    }
  }
}

function open(file: string): Database.Database {
  const native = new Database(file).defaultSafeIntegers(true);
  native.exec("PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  return native;
}

function readArguments(
  { args = [], named_args: named = [] }: Statement,
  expected: number,
): SqlValue[] | Record<string, SqlValue> {
  const given = args.length + named.length;
  if (given !== expected) {
    const detail = `expected ${expected}, got ${given}`;
    throw new HranaError("ARGS_INVALID", `Arguments do not match SQL parameters: ${detail}`);
  }
  if (named.length === 0) return args.map(decodeValue);
  return Object.fromEntries(
    named.map(({ name, value }) => [name.replace(/^[:@$]/, ""), decodeValue(value)]),
  );
}
