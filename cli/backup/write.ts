import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Client } from "@libsql/client/web";
import { withClient } from "../database/client";
import { type DatabaseAddress, serveDatabase } from "../database/endpoint";
import { CliError } from "../launch/cli-error.js";
import { copyRows } from "./copy-rows";
import { copyCounters, type Reader, readSchema } from "./schema";

export type Copied = { tables: number; rows: number };

/** Copies one instant of a database to a new SQLite file, which appears whole or not at all. */
export async function writeBackup(
  source: DatabaseAddress,
  file: string,
  secretCheck: number,
): Promise<Copied> {
  if (existsSync(file)) throw new CliError(`${file} already exists. Choose another name.`);
  const folder = makeDraftFolder(file);
  const draft = join(folder, "draft.db");
  try {
    writeFileSync(draft, "", { mode: 0o600 });
    const endpoint = await serveDatabase({ file: draft });
    const copied = await withClient(endpoint, "write the backup", async (to) => {
      await to.execute(`pragma user_version = ${secretCheck}`);
      return withClient(source, "back up the database", async (from) => {
        const snapshot = await from.transaction("read");
        return copyDatabase(snapshot, to).finally(() => snapshot.close());
      });
    }).finally(endpoint.close);
    renameSync(draft, file);
    return copied;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `backups/vigie-2026-01-31T08-00-00Z.db`. */
export function datedName(folder: string, prefix: string): string {
  const time = new Date().toISOString().replace(/\.\d+/, "").replaceAll(":", "-");
  return join(folder, `${prefix}-${time}.db`);
}

function makeDraftFolder(file: string): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return mkdtempSync(`${file}.draft-`);
  } catch (error) {
    throw new CliError(`Cannot write ${file}: ${(error as Error).message}`);
  }
}

async function copyDatabase(from: Reader, to: Client): Promise<Copied> {
  const { tables, others } = await readSchema(from);
  if (tables.length === 0)
    throw new CliError("The database is empty: there is nothing to back up.");
  await to.migrate(tables.map(({ sql }) => sql));
  let rows = 0;
  for (const { name } of tables) rows += await copyRows(from, name, to, name);
  await to.migrate([...(await copyCounters(from)), ...others.map(({ sql }) => sql)]);
  return { tables: tables.length, rows };
}
