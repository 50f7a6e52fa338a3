import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { CliError } from "../launch/cli-error.js";

export function databaseFile(dataDir: string): string {
  return join(dataDir, "vigie.db");
}

export function secretFile(dataDir: string): string {
  return join(dataDir, "secret");
}

/**
 * Creates the folder and keeps other instances out of it until the returned function is called.
 * The lock is SQLite's, so the system releases it however this process ends.
 */
export function claimDataDir(dataDir: string): () => void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const lock = new Database(join(dataDir, "lock"));
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return () => void lock.close();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new CliError(
      code === "SQLITE_BUSY"
        ? `Another instance is using ${dataDir}. Stop it, or choose another DATA_DIR.`
        : `DATA_DIR cannot be used: ${message}`,
    );
  }
}

/** Generated once, so that what was signed before a restart stays valid after it. */
export function keptSecret(dataDir: string): string {
  const file = secretFile(dataDir);
  if (!existsSync(file)) {
    const secret = randomBytes(32).toString("base64url");
    writeFileSync(`${file}.new`, secret, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, "utf8").trim();
}
