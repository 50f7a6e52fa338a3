import { chmodSync, copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Database from "libsql";
import { type DatabaseEndpoint, serveDatabase } from "../database/endpoint";
import { migrateDatabase } from "../database/migrate";
import { CliError } from "../launch/cli-error.js";

export type Backup = DatabaseEndpoint & { file: string; secretCheck: number };

/** Serves a checked copy of a backup, migrated to this version. The file itself is only read. */
export async function openBackup(file: string): Promise<Backup> {
  const folder = mkdtempSync(join(tmpdir(), "vigie-restore-"));
  const copy = join(folder, "backup.db");
  let endpoint: DatabaseEndpoint | undefined;

  async function close(): Promise<void> {
    await endpoint?.close();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    const secretCheck = copyAndCheck(file, copy);
    endpoint = await serveDatabase({ file: copy });
    await migrateDatabase(endpoint);
    return { ...endpoint, file: resolve(file), secretCheck, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function copyAndCheck(file: string, copy: string): number {
  if (!existsSync(file)) throw new CliError(`${file} does not exist.`);
  let database: Database.Database | undefined;
  try {
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    database = new Database(copy);
    const [verdict] = readRow(database, "pragma quick_check");
    if (verdict !== "ok") throw new Error("it is damaged");
    readRow(database, "select count(*) from __drizzle_migrations, price_kind");
    return Number(readRow(database, "pragma user_version")[0]);
  } catch (error) {
    throw new CliError(`${file} is not a usable backup of Vigie: ${(error as Error).message}`);
  } finally {
    database?.close();
  }
}

function readRow(database: Database.Database, sql: string): unknown[] {
  return database.prepare(sql).raw().get() as unknown[];
}
