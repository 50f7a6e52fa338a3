import type { Client } from "@libsql/client/web";

/** A client or a transaction. */
export type Reader = Pick<Client, "execute">;

export type SchemaObject = { type: string; name: string; sql: string };

export type Schema = {
  tables: SchemaObject[];
  /** Indexes, views and triggers: made after the rows, which a trigger could refuse. */
  others: SchemaObject[];
};

/** Where a restore gathers the rows before they replace the live ones. */
export const STAGING_PREFIX = "_restore_";

/** SQLite's and the host's own tables, and what an interrupted restore left. */
const NOT_OURS = new RegExp(`^(sqlite_|libsql_|_litestream|${STAGING_PREFIX})`);

export async function readSchema(from: Reader): Promise<Schema> {
  const { rows } = await from.execute(
    "select type, name, sql from sqlite_master where sql is not null order by rowid",
  );
  const objects = rows
    .map((row) => ({ type: String(row.type), name: String(row.name), sql: String(row.sql) }))
    .filter(({ name }) => !NOT_OURS.test(name));
  return {
    tables: objects.filter(({ type }) => type === "table"),
    others: objects.filter(({ type }) => type !== "table"),
  };
}

/** Generated columns are left out. */
export async function readColumns(from: Reader, table: string): Promise<string[]> {
  const { rows } = await from.execute({
    sql: "select name from pragma_table_info(?)",
    args: [table],
  });
  return rows.map(({ name }) => quote(String(name)));
}

/** Statements that carry over the counters of `AUTOINCREMENT`, so that no id is given twice. */
export async function copyCounters(from: Reader): Promise<string[]> {
  const { rows } = await from.execute("select quote(name) as name, seq from sqlite_sequence");
  const inserts = rows.map(
    ({ name, seq }) => `insert into sqlite_sequence values (${name}, ${seq})`,
  );
  return ["delete from sqlite_sequence", ...inserts];
}

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
