import { logError, withoutSql } from "~/platform/log.server";
import { DatabaseUnavailable } from "~db/client";
import type { Runtime } from "../context.server";

export interface Failure {
  isDatabaseDown: boolean;
  /** Free of SQL, but still for admins and local runs only. */
  cause: Error;
}

/** Logs an error that no refusal explains, under the request's id. */
export function reportFailure({ requestId }: Runtime, event: string, error: unknown): Failure {
  logError(event, requestId, error);
  const cause = withoutSql(error);
  return { cause, isDatabaseDown: isCausedByOutage(cause) };
}

/** The libSQL client wraps what its `fetch` throws. */
export function isCausedByOutage(error: unknown): boolean {
  if (error instanceof DatabaseUnavailable) return true;
  return error instanceof Error && isCausedByOutage(error.cause);
}
