import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CliError } from "../launch/cli-error.js";
import { DEPLOYED_SETTINGS_FILE, type ServeOptions } from "../launch/settings.js";
import { databaseFile } from "../runtime/data-dir";
import { type DatabaseEndpoint, serveDatabase } from "./endpoint";
import { migrateDatabase } from "./migrate";

type Place = Pick<ServeOptions, "dataDir" | "settings" | "isDeployed">;

/** `DATABASE_URL`, or else the file in `DATA_DIR`, which a running site may be using too. */
export function openDatabase({ dataDir, settings, isDeployed }: Place): Promise<DatabaseEndpoint> {
  const { DATABASE_URL: url, DATABASE_AUTH_TOKEN: authToken } = settings;
  if (!url && isDeployed)
    throw new CliError(`DATABASE_URL is not set in ${DEPLOYED_SETTINGS_FILE}.`);
  if (!url) return serveDatabase({ file: databaseFile(dataDir) });
  return Promise.resolve({ url, authToken, close: () => Promise.resolve() });
}

export function openExistingDatabase(place: Place): Promise<DatabaseEndpoint> {
  if (place.isDeployed || place.settings.DATABASE_URL || existsSync(databaseFile(place.dataDir))) {
    return openDatabase(place);
  }
  throw new CliError(`There is no database in ${place.dataDir}. Set DATA_DIR or DATABASE_URL.`);
}

export function describePlace({ dataDir, settings: { DATABASE_URL: url } }: Place): string {
  return url ? new URL(url).host : databaseFile(dataDir);
}

/** An empty, migrated database that closing removes. */
export async function openTrialDatabase(): Promise<DatabaseEndpoint> {
  const folder = mkdtempSync(join(tmpdir(), "vigie-trial-"));
  const trial = await serveDatabase({ file: databaseFile(folder) });
  await migrateDatabase(trial);
  return {
    ...trial,
    close: () => trial.close().finally(() => rmSync(folder, { recursive: true })),
  };
}
