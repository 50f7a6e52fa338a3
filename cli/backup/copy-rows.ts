import type { Client, InValue, ResultSet, Row } from "@libsql/client/web";
import { quote, type Reader, readColumns } from "./schema";

/** Well under libSQL's 10 MB a response, even in base64. */
const PAGE_BYTES = 2_000_000;
/** SQLite binds 32,766 values at most. */
const PAGE_VALUES = 20_000;
const BEFORE_FIRST_ROWID = -(2n ** 63n);

/** Copies a table page by page, in the order of its rows. Returns how many there were. */
export async function copyRows(
  from: Reader,
  table: string,
  to: Client,
  target: string,
): Promise<number> {
  const columns = await readColumns(from, table);
  const tuple = `(${columns.map(() => "?").join()})`;
  let count = 0;
  for await (const rows of readPages(from, table, columns)) {
    const sql = `insert into ${quote(target)} (${columns.join()}) values ${rows.map(() => tuple)}`;
    // `migrate` turns foreign keys off: a row may arrive before its parent.
    await to.migrate([{ sql, args: rows.flatMap((row): InValue[] => Array.from(row)) }]);
    count += rows.length;
  }
  return count;
}

async function* readPages(from: Reader, table: string, columns: string[]): AsyncGenerator<Row[]> {
  const rowBytes = columns.map((column) => `ifnull(length(cast(${column} as blob)), 0)`).join("+");
  const rest = `from ${quote(table)} where rowid > :after`;
  // The last row that starts within the page's bytes: a page holds one at least.
  const findEnd = `select max(id) from (
    select id, sum(bytes) over (order by id) - bytes as start
    from (select rowid as id, ${rowBytes} as bytes ${rest} order by rowid limit :most)
  ) where start < ${PAGE_BYTES}`;
  const most = BigInt(Math.floor(PAGE_VALUES / columns.length));

  let after: InValue = BEFORE_FIRST_ROWID;
  while (true) {
    const found: ResultSet = await from.execute({ sql: findEnd, args: { after, most } });
    const last: InValue = found.rows[0]?.[0] ?? null;
    if (last === null) return;
    const sql = `select ${columns.join()} ${rest} and rowid <= :last order by rowid`;
    yield (await from.execute({ sql, args: { after, last } })).rows;
    after = last;
  }
}
