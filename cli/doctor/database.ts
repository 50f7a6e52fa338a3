import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Database } from "~db/client";
import { type DatabaseAddress, serveDatabase } from "../database/endpoint";
import { migrateDatabase } from "../database/migrate";
import type { ServeOptions } from "../launch/settings.js";
import { databaseFile } from "../runtime/data-dir";
import type { Check } from "./checks";

type Examined = DatabaseAddress & { place: string; close(): Promise<void> };

/** Before a first start, a throwaway database shows that one can be made, and lists the feeds. */
export async function openForDoctor({ dataDir, settings }: ServeOptions): Promise<Examined> {
  const { DATABASE_URL: url, DATABASE_AUTH_TOKEN: authToken } = settings;
  if (url) return { url, authToken, place: "DATABASE_URL", close: () => Promise.resolve() };
  const file = databaseFile(dataDir);
  if (existsSync(file)) return { ...(await serveDatabase({ file })), place: file };

  const folder = mkdtempSync(join(tmpdir(), "vigie-doctor-"));
  const trial = await serveDatabase({ file: databaseFile(folder) });
  await migrateDatabase(trial);
  return {
    ...trial,
    place: `a trial database (none is in ${dataDir} yet)`,
    close: () => trial.close().finally(() => rmSync(folder, { recursive: true })),
  };
}

export function databaseCheck(db: Database, place: string): Check {
  async function run(): Promise<string> {
    const tables = await db.all(sql`select 1 from sqlite_master where type = 'table'`);
    return `${tables.length} tables in ${place}`;
  }
  return { name: "Database", run };
}
