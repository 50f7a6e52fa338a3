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

/**
 * Without a limit, a frozen database would hang every request for ever. The five seconds are
 * counted in beats, which slow down with the isolate: when a burst of password hashes keeps it
 * from reading an answer, the database is not to blame.
 */
const BEAT_MS = 250;
const TIMEOUT_BEATS = 20;

export function connect(
  target: { url: string; authToken: string | undefined },
  usage: DatabaseUsage = { roundTrips: 0, durationMs: 0 },
): Database {
  async function meteredFetch(request: Request): Promise<Response> {
    const startMs = Date.now();
    usage.roundTrips += 1;
    const timeout = new AbortController();
    let beats = 0;
    const pulse = setInterval(() => {
      if (++beats >= TIMEOUT_BEATS) timeout.abort(new Error("no answer in time"));
    }, BEAT_MS);
    try {
      const response = await fetch(request, { signal: timeout.signal });
      const body = await response.arrayBuffer();
      if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
      return new Response(body, response);
    } catch (cause) {
      throw new DatabaseUnavailable(`The database is unavailable: ${cause}`);
    } finally {
      clearInterval(pulse);
      usage.durationMs += Date.now() - startMs;
    }
  }

  return drizzle(createClient({ ...target, fetch: meteredFetch }), { casing: "snake_case" });
}
