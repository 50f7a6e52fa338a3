import { DrizzleQueryError } from "drizzle-orm";
import { redact } from "~/domain/redact";

/** Drizzle's own message repeats the SQL and its parameters: only its cause may be shown. */
export function withoutSql(error: unknown): Error {
  const shown = error instanceof DrizzleQueryError ? error.cause : error;
  return shown instanceof Error ? shown : new Error(String(shown));
}

export function logError(event: string, requestId: string, error: unknown): void {
  const { message, stack } = withoutSql(error);
  console.error(logLine("error", event, requestId, message, stack));
}

/** For an outside failure that the site works around. */
export function logWarning(event: string, requestId: string, message: string): void {
  console.warn(logLine("warn", event, requestId, message));
}

export function logLine(
  level: string,
  event: string,
  requestId: string | null,
  message: string,
  stack?: string,
): string {
  const time = new Date().toISOString();
  const texts = { message: redact(message), stack: stack && redact(stack) };
  return JSON.stringify({ time, level, event, requestId, ...texts });
}
