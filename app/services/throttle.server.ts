import { and, eq, gt, lt, type SQL, sql } from "drizzle-orm";
import { ERRORS } from "~/copy/errors";
import { MINUTE_MS } from "~/domain/durations";
import { sign } from "~/platform/secrets.server";
import { throttles } from "~db/schema/operations";
import { commit, guard, type Write } from "./commit.server";
import type { Runtime } from "./context.server";
import { Refusal } from "./refusal";

/** Attempts in a window that opens with the first of them. */
export interface Counter {
  /** What is counted, then for whom. Stored as a keyed hash. */
  key: string[];
  windowMinutes: number;
}

export interface Limit extends Counter {
  max: number;
  /** What else the person can do. */
  advice?: string;
}

/** Counts an attempt against every limit, or refuses it. A refused attempt counts nowhere. */
export async function throttle(runtime: Runtime, limits: Limit[]): Promise<void> {
  await commit(runtime, countWithin(runtime, limits));
}

/** The same, for a batch that does more. */
export function countWithin(runtime: Runtime, limits: Limit[]): Write[] {
  return [
    ...limits.map((limit) => guard(runtime, isUnder(runtime, limit, limit.max), tooMany(limit))),
    ...limits.map((limit) => countAttempt(runtime, limit)),
  ];
}

export function isUnder(runtime: Runtime, counter: Counter, max: number): SQL {
  return lt(attemptsOf(runtime, counter), max);
}

export function attemptsOf(runtime: Runtime, counter: Counter): SQL<number> {
  const current = runtime.db
    .select({ attempts: throttles.attempts })
    .from(throttles)
    .where(and(matches(runtime, counter), gt(throttles.expiresAtMs, runtime.nowMs)));
  return sql`coalesce(${current}, 0)`;
}

export function countAttempt(runtime: Runtime, counter: Counter): Write {
  const expiresAtMs = runtime.nowMs + counter.windowMinutes * MINUTE_MS;
  const isOpen = gt(throttles.expiresAtMs, runtime.nowMs);
  return runtime.db
    .insert(throttles)
    .values({ keyHash: keyHash(runtime, counter), attempts: 1, expiresAtMs })
    .onConflictDoUpdate({
      target: throttles.keyHash,
      set: {
        attempts: sql`iif(${isOpen}, ${throttles.attempts} + 1, 1)`,
        expiresAtMs: sql`iif(${isOpen}, ${throttles.expiresAtMs}, ${expiresAtMs})`,
      },
    });
}

/** Takes back an attempt that turned out to be honest. */
export function refundAttempt(runtime: Runtime, counter: Counter): Write {
  return runtime.db
    .update(throttles)
    .set({ attempts: sql`max(${throttles.attempts} - 1, 0)` })
    .where(matches(runtime, counter));
}

export function tooMany({ windowMinutes, advice }: Omit<Limit, "key" | "max">): Refusal {
  const message = [ERRORS.tooManyAttempts(windowMinutes), advice].filter(Boolean).join(" ");
  return new Refusal("too_many_requests", message, { retryAfterSeconds: windowMinutes * 60 });
}

function keyHash({ config }: Runtime, { key }: Counter): string {
  return sign(config.secret, "throttle", ...key);
}

function matches(runtime: Runtime, counter: Counter): SQL {
  return eq(throttles.keyHash, keyHash(runtime, counter));
}
