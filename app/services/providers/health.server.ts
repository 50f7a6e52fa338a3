import { sql } from "drizzle-orm";
import type { Provider } from "~/domain/markets/providers";
import type { OutboundError } from "~/platform/outbound.server";
import type { Query } from "~db/client";
import { providers } from "~db/schema/providers";
import type { Runtime } from "../context.server";

export function noteAnswer({ db }: Runtime, name: Provider): Query<unknown> {
  const set = { answeredAtMs: Date.now() };
  return db
    .insert(providers)
    .values({ name, ...set })
    .onConflictDoUpdate({ target: providers.name, set });
}

/** A provider that asks for a pause gets it from every job. */
export function noteFailure(
  { db }: Runtime,
  name: Provider,
  { problem, message, details }: Pick<OutboundError, "problem" | "message" | "details">,
): Query<unknown> {
  const failure = { failedAtMs: Date.now(), problem, error: message };
  const resumeAtMs = failure.failedAtMs + (details.retryAfterMs ?? 0);
  return db
    .insert(providers)
    .values({ name, ...failure, nextCallAtMs: resumeAtMs })
    .onConflictDoUpdate({
      target: providers.name,
      set: { ...failure, nextCallAtMs: sql`max(${providers.nextCallAtMs}, ${resumeAtMs})` },
    });
}
