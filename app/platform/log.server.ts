import { DrizzleQueryError } from "drizzle-orm";

/** Drizzle's own message repeats the SQL and its parameters: only its cause may be shown. */
export function withoutSql(error: unknown): Error {
  const shown = error instanceof DrizzleQueryError ? error.cause : error;
  return shown instanceof Error ? shown : new Error(String(shown));
}

export function logError(event: string, requestId: string, error: unknown): void {
  const { message, stack } = withoutSql(error);
  console.error(JSON.stringify({ level: "error", event, requestId, message, stack }));
}
