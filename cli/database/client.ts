import { type Client, createClient } from "@libsql/client/web";
import { CliError } from "../launch/cli-error.js";
import type { DatabaseAddress } from "./endpoint";

const TIMEOUT_MS = 60_000;

/**
 * Lends a client for a long task. A failure becomes one line: "Cannot `task` at <host>: <cause>".
 * Integers come as `bigint`, so that a copied one is still an integer.
 */
export async function withClient<T>(
  { url, authToken }: DatabaseAddress,
  task: string,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  const client = createClient({ url, authToken, intMode: "bigint", fetch: fetchWithTimeout });
  try {
    return await work(client);
  } catch (error) {
    if (error instanceof CliError) throw error;
    throw new CliError(`Cannot ${task} at ${new URL(url).host}: ${rootCause(error)}`);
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
