import type { Client } from "@libsql/client/web";
import { copyRows } from "./copy-rows";
import { copyCounters, quote, readColumns, readSchema, STAGING_PREFIX } from "./schema";
import type { Copied } from "./write";

/**
 * Gives `to` the content of `from`. The rows first go to staging tables, then one transaction swaps
 * everything: a running site sees the old database or the new one, and a failure changes nothing.
 */
export async function replaceDatabase(from: Client, to: Client): Promise<Copied> {
  const { tables, others } = await readSchema(from);
  const refill: string[] = [];
  let rows = 0;
  for (const { name, sql } of tables) {
    const staging = `${STAGING_PREFIX}${name}`;
    const columns = (await readColumns(from, name)).join();
    await to.migrate([
      `drop table if exists ${quote(staging)}`,
      `create table ${quote(staging)} (${columns})`,
    ]);
    rows += await copyRows(from, name, to, staging);
    refill.push(
      sql,
      `insert into ${quote(name)} (${columns}) select * from ${quote(staging)} order by rowid`,
      `drop table ${quote(staging)}`,
    );
  }

  const old = await readSchema(to);
  await to.migrate([
    ...[...old.others, ...old.tables].map(({ type, name }) => `drop ${type} ${quote(name)}`),
    ...refill,
    ...(await copyCounters(from)),
    ...others.map(({ sql }) => sql),
  ]);
  return { tables: tables.length, rows };
}
