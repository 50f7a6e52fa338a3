import { existsSync } from "node:fs";
import { sql } from "drizzle-orm";
import type { Database } from "~db/client";
import type { DatabaseEndpoint } from "../database/endpoint";
import { openDatabase, openTrialDatabase } from "../database/open";
import type { ServeOptions } from "../launch/settings.js";
import { databaseFile } from "../runtime/data-dir";
import type { Check } from "./checks";

type Examined = DatabaseEndpoint & { place: string };

/** Before a first start, a throwaway database shows that one can be made, and lists the feeds. */
export async function openForDoctor(options: ServeOptions): Promise<Examined> {
  const { dataDir, settings } = options;
  if (settings.DATABASE_URL || options.isDeployed)
    return { ...(await openDatabase(options)), place: "DATABASE_URL" };
  const file = databaseFile(dataDir);
  if (existsSync(file)) return { ...(await openDatabase(options)), place: file };

  const place = `a trial database (none is in ${dataDir} yet)`;
  return { ...(await openTrialDatabase()), place };
}

export function databaseCheck(db: Database, place: string): Check {
  async function run(): Promise<string> {
    const tables = await db.all(sql`select 1 from sqlite_master where type = 'table'`);
    return `${tables.length} tables in ${place}`;
  }
  return { name: "Database", run };
}
