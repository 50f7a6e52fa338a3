import { eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable, SQLiteUpdateSetSource } from "drizzle-orm/sqlite-core";

export interface Owner {
  id: string;
  email: string;
}

/** Picks out the rows of one member. */
export type Belonging = (owner: Owner) => SQL;

/** What deleting the account does to the rows. The privacy page must name whatever is kept. */
export type Fate<T extends SQLiteTable = SQLiteTable> =
  | { kind: "erased" }
  | { kind: "anonymised"; set: SQLiteUpdateSetSource<T>; because: string }
  | { kind: "kept"; because: string };

export interface Holding {
  table: SQLiteTable;
  belongs: Belonging;
  fate: Fate;
  /** By name, so that a new column stays out of the export until someone lists it. */
  exported: Record<string, SQLiteColumn>;
  /** Rows read at a time for the export: fewer where one row can be large. */
  pageRows: number;
}

export function holding<T extends SQLiteTable>(
  table: T,
  belongs: Belonging,
  exported: (keyof T["_"]["columns"] & string)[],
  { fate = { kind: "erased" }, pageRows = 1000 }: { fate?: Fate<T>; pageRows?: number } = {},
): Holding {
  const columns = Object.entries(getTableColumns(table)).filter(([name]) =>
    exported.includes(name),
  );
  return { table, belongs, fate, exported: Object.fromEntries(columns), pageRows };
}

export function byId(column: SQLiteColumn): Belonging {
  return ({ id }) => eq(column, id);
}

export function byAddress(column: SQLiteColumn): Belonging {
  return ({ email }) => eq(column, email);
}

/** For a child table: `column` holds the `parentKey` of a row that belongs to the member. */
export function through(
  column: SQLiteColumn,
  parentKey: SQLiteColumn,
  parent: Belonging,
): Belonging {
  return (owner) =>
    inArray(column, sql`(select ${parentKey} from ${parentKey.table} where ${parent(owner)})`);
}
