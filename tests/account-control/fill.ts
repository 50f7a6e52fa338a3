import { randomUUID } from "node:crypto";
import { getTableColumns } from "drizzle-orm";
import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { MEMBER_DATA } from "~/services/member-data/register";
import type { Account } from "../support/accounts";
import type { Site } from "../support/site";

/** Where a made-up value would not do, by table. */
const particulars = ({ id }: Account) => ({
  two_factors: { enabledAtMs: null },
  dead_jobs: { job: { kind: "test", userId: id } },
});

/** Gives the account a row in each table of the register where it has none, whatever its columns. */
export async function fillEveryTable(site: Site, account: Account): Promise<void> {
  const { db } = await site.system();
  const known = new Map();
  for (const { table, belongs } of MEMBER_DATA) {
    if (known.has(table)) continue;
    const [existing] = await db.select().from(table).where(belongs(account)).limit(1);
    const { name, foreignKeys } = getTableConfig(table);
    const row = existing ?? { ...makeUp(table, account), ...particulars(account)[name] };
    if (!existing) {
      for (const key of foreignKeys) {
        const { columns, foreignTable, foreignColumns } = key.reference();
        const parent = known.get(foreignTable);
        if (parent) row[columns[0].name] = parent[foreignColumns[0].name];
      }
    }
    known.set(table, existing ?? (await db.insert(table).values(row).returning())[0]);
  }
}

function makeUp(table: SQLiteTable, { id, email }: Account) {
  const values = Object.entries(getTableColumns(table)).map(([name, column]) => {
    if (name === "userId") return [name, id];
    if (/email$/i.test(name)) return [name, email];
    return [name, column.notNull && !column.hasDefault ? sample(column) : undefined];
  });
  return Object.fromEntries(values);
}

function sample(column) {
  if (column.enumValues) return column.enumValues[0];
  if (column.getSQLType() === "blob") return new Uint8Array(8);
  return { number: 1, boolean: false, json: {} }[column.dataType as string] ?? randomUUID();
}
