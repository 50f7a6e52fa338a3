import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Backup, openBackup } from "../backup/open";
import { replaceDatabase } from "../backup/replace";
import { secretCheck } from "../backup/secret-check";
import { datedName, writeBackup } from "../backup/write";
import { withClient } from "../database/client";
import type { DatabaseAddress } from "../database/endpoint";
import { countAccounts, holdsSimulatedPrices } from "../database/facts";
import { describePlace, openDatabase } from "../database/open";
import { CliError } from "../launch/cli-error.js";
import { defaultDataDir, type Task } from "../launch/settings.js";

export async function run(given: Task): Promise<void> {
  const backup = await openBackup(given.operand ?? "");
  try {
    const isSimulated = await withClient(backup, "read the backup", holdsSimulatedPrices);
    if (isSimulated && given.isDeployed) {
      throw new CliError("This backup holds simulated prices, which a deployment refuses.");
    }
    const dataDir = resolve(given.settings.DATA_DIR ?? defaultDataDir(!isSimulated));
    if (!given.settings.DATABASE_URL) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const options = { ...given, dataDir };
    const database = await openDatabase(options);
    await restore(backup, database, options).finally(database.close);
  } finally {
    await backup.close();
  }
}

async function restore(backup: Backup, database: DatabaseAddress, options: Task): Promise<void> {
  const place = describePlace(options);
  const accounts = await withClient(database, "read the database", countAccounts);
  if (accounts > 0 && !options.switches.includes("--replace")) {
    throw new CliError(`${place} holds ${accounts} account(s). Add --replace to overwrite it.`);
  }
  if (accounts > 0) {
    const file = datedName(dirname(backup.file), "before-restore");
    await writeBackup(database, file, secretCheck(options));
    console.log(`Saved what it replaces to ${file}`);
  }

  const { tables, rows } = await withClient(backup, "read the backup", (from) =>
    withClient(database, "restore the database", (to) => replaceDatabase(from, to)),
  );
  console.log(`Restored ${rows} rows in ${tables} tables to ${place}`);
  if (backup.secretCheck !== 0 && backup.secretCheck !== secretCheck(options)) {
    console.warn(
      "This site does not have the backup's secret. Set APP_SECRET to it, or second factors, " +
        "webhook secrets and unsubscribe links will not work.",
    );
  }
}
