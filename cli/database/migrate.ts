import { createClient } from "@libsql/client/web";
import { migrate } from "drizzle-orm/libsql/migrator";
import { drizzle } from "drizzle-orm/libsql/web";
import { CliError } from "../launch/cli-error.js";
import { fromRoot } from "../launch/paths.js";
import type { DatabaseAddress } from "./endpoint";

const TIMEOUT_MS = 60_000;

export async function migrateDatabase({ url, authToken }: DatabaseAddress): Promise<void> {
  const client = createClient({ url, authToken, fetch: fetchWithTimeout });
  try {
    await migrate(drizzle(client), { migrationsFolder: fromRoot("migrations") });
  } catch (error) {
    throw new CliError(`Cannot migrate the database at ${new URL(url).host}: ${rootCause(error)}`);
  } finally {
    client.close();
  }
}

function fetchWithTimeout(request: Request): Promise<Response> {
  return fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** Drizzle wraps the reason in an error that quotes the whole query. */
function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message.replace(/\s+/g, " ");
}
