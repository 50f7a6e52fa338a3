import { createClient } from "@libsql/client/web";
import type { BatchItem } from "drizzle-orm/batch";
import type { LibSQLDatabase } from "drizzle-orm/libsql";
import { drizzle } from "drizzle-orm/libsql/web";
import type { RunnableQuery } from "drizzle-orm/runnable-query";

export type Database = LibSQLDatabase;
export type Statement = BatchItem<"sqlite">;
/** A read that can be awaited alone or put in a batch. */
export type Query<T> = RunnableQuery<T, "sqlite"> & PromiseLike<T>;

/** What one request has spent on the database. */
export interface DatabaseUsage {
  roundTrips: number;
  durationMs: number;
}

/** The database could not be reached, or did not answer in time. */
export class DatabaseUnavailable extends Error {}

/** Without a limit, a frozen database would hang every request for ever. */
const TIMEOUT_MS = 5000;

export function connect(
  target: { url: string; authToken: string | undefined },
  usage: DatabaseUsage = { roundTrips: 0, durationMs: 0 },
): Database {
  async function meteredFetch(request: Request): Promise<Response> {
    const startMs = Date.now();
    usage.roundTrips += 1;
    try {
      const response = await fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const body = await response.arrayBuffer();
      if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
      return new Response(body, response);
    } catch (cause) {
      throw new DatabaseUnavailable(`The database is unavailable: ${cause}`);
    } finally {
      usage.durationMs += Date.now() - startMs;
    }
  }

  return drizzle(createClient({ ...target, fetch: meteredFetch }), { casing: "snake_case" });
}
