import { inArray, sql } from "drizzle-orm";
import type { Provider, ProviderHealth } from "~/domain/markets/providers";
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
  const failedAtMs = Date.now();
  const answer = details.isUnknownItem ? { answeredAtMs: failedAtMs } : {};
  const failure = { failedAtMs, problem, error: message, ...answer };
  const resumeAtMs = failedAtMs + (details.retryAfterMs ?? 0);
  return db
    .insert(providers)
    .values({ name, ...failure, nextCallAtMs: resumeAtMs })
    .onConflictDoUpdate({
      target: providers.name,
      set: { ...failure, nextCallAtMs: sql`max(${providers.nextCallAtMs}, ${resumeAtMs})` },
    });
}

/** Nothing on a site that is not live, where what a former run recorded no longer holds. */
export function selectHealth(
  { db, config }: Runtime,
  names: readonly Provider[],
): Query<ProviderHealth[]> {
  return db
    .select()
    .from(providers)
    .where(inArray(providers.name, config.isLive ? [...names] : []));
}
