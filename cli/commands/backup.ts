import { resolve } from "node:path";
import { secretCheck } from "../backup/secret-check";
import { datedName, writeBackup } from "../backup/write";
import { describePlace, openExistingDatabase } from "../database/open";
import type { Task } from "../launch/settings.js";
import { secretFile } from "../runtime/data-dir";

export async function run(options: Task): Promise<void> {
  const file = resolve(options.operand ?? datedName("backups", "vigie"));
  const database = await openExistingDatabase(options);
  const { tables, rows } = await writeBackup(database, file, secretCheck(options)).finally(
    database.close,
  );
  const { APP_SECRET, DATABASE_URL } = options.settings;
  const secret = APP_SECRET || DATABASE_URL ? "APP_SECRET" : secretFile(options.dataDir);
  console.log(`Saved ${rows} rows in ${tables} tables from ${describePlace(options)} to ${file}`);
  console.log(`Keep ${secret} too, elsewhere: second factors and webhook secrets depend on it.`);
}
