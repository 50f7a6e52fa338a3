import { type SQL, sql } from "drizzle-orm";
import type { TableSize } from "~/domain/database/measurements";
import type { Database } from "~db/client";
import { isCausedByOutage } from "../operations/report-failure.server";

// A count reads every row, which Turso bills, and `dbstat` every page. Beyond these limits either
// could also outlast the five seconds that a round trip is given.
const MAX_COUNTED_ROWS = 1_000_000;
const MAX_WEIGHED_BYTES = 500 * 1024 * 1024;
const TABLES_AT_ONCE = 10;

type Count = { name: string; span: number; counted: number | null };

export async function measureTables(
  db: Database,
): Promise<{ totalBytes: number | null; tables: TableSize[] }> {
  const [file] = await askIfSupported<{ bytes: number }>(
    db,
    sql`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`,
  );
  const weights = file && file.bytes <= MAX_WEIGHED_BYTES ? await weighTables(db) : [];
  const tables = (await countTables(db)).map(({ name, span, counted }) => ({
    name,
    rows: counted ?? span,
    isEstimate: counted === null,
    bytes: weights.find((one) => one.name === name)?.bytes ?? null,
  }));
  tables.sort((a, b) => (b.bytes ?? 0) - (a.bytes ?? 0) || b.rows - a.rows);
  return { totalBytes: file?.bytes ?? null, tables };
}

function weighTables(db: Database): Promise<{ name: string; bytes: number }[]> {
  return askIfSupported(
    db,
    sql`select tbl_name as name, sum(pgsize) as bytes
      from dbstat join sqlite_master using (name) where aggregate = true group by tbl_name`,
  );
}

async function countTables(db: Database): Promise<Count[]> {
  const tables = await db.all<{ name: string }>(sql`select name from sqlite_master
    where type = 'table' and name not glob 'sqlite_*' and name not glob 'libsql_*'
      and name not glob '_*' order by name`);
  const counts: Count[] = [];
  for (let start = 0; start < tables.length; start += TABLES_AT_ONCE) {
    const some = tables.slice(start, start + TABLES_AT_ONCE).map(({ name }) => countOf(name));
    counts.push(...(await db.all<Count>(sql.join(some, sql` union all `))));
  }
  return counts;
}

/** The span of its row ids costs two reads. It is loose where ids are times, hence the second test. */
function countOf(name: string): SQL {
  const table = sql.identifier(name);
  const span = sql`(select max(rowid) from ${table}) - (select min(rowid) from ${table}) + 1`;
  const isHuge = sql`${span} > ${MAX_COUNTED_ROWS}
    and exists (select 1 from ${table} limit 1 offset ${MAX_COUNTED_ROWS})`;
  return sql`select ${name} as name, coalesce(${span}, 0) as span,
    case when ${isHuge} then null else (select count(*) from ${table}) end as counted`;
}

/** A hosted database may lack `dbstat` or refuse a pragma: the figure is then unknown. */
async function askIfSupported<T>(db: Database, query: SQL): Promise<T[]> {
  try {
    return await db.all<T>(query);
  } catch (error) {
    if (isCausedByOutage(error)) throw error;
    return [];
  }
}
