import { and, eq, exists, gt, isNull, type SQL } from "drizzle-orm";
import * as z from "zod";
import { ACCOUNTS } from "~/copy/accounts";
import { HOUR_MS } from "~/domain/durations";
import { sha256, sign } from "~/platform/secrets.server";
import { emailTokens, users } from "~db/schema/accounts";
import { guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";

export type User = typeof users.$inferSelect;
export type TokenPurpose = (typeof emailTokens.$inferSelect)["purpose"];

export const TOKEN_HOURS: Record<TokenPurpose, number> = {
  "confirm-email": 24,
  "reset-password": 1,
};

/** A missing or mangled token is simply one that does not work. */
export const tokenField = z.string().catch("");

/**
 * The token is derived from the mail's id, so that a retry sends the very same mail, as Resend's
 * idempotency keys require. Without `APP_SECRET`, the database tells nothing of it.
 */
export function mintToken(
  { db, config, nowMs }: Runtime,
  mailId: string,
  userId: string,
  purpose: TokenPurpose,
): { token: string; write: Write } {
  const token = sign(config.secret, purpose, mailId);
  const expiresAtMs = nowMs + TOKEN_HOURS[purpose] * HOUR_MS;
  const write = db
    .insert(emailTokens)
    .values({ hash: sha256(token), userId, purpose, expiresAtMs })
    .onConflictDoUpdate({ target: emailTokens.hash, set: { expiresAtMs } });
  return { token, write };
}

/** Spends nothing: mail scanners open links too. */
export async function findTokenOwner(
  runtime: Runtime,
  token: string,
  purpose: TokenPurpose,
): Promise<User | undefined> {
  const [found] = await runtime.db
    .select({ user: users })
    .from(emailTokens)
    .innerJoin(users, eq(users.id, emailTokens.userId))
    .where(isUsable(runtime, token, purpose));
  return found?.user;
}

/** Of two requests that race with one token, the second has its whole batch refused. */
export function requireUnspent(runtime: Runtime, token: string, purpose: TokenPurpose): Write {
  const usable = runtime.db
    .select()
    .from(emailTokens)
    .where(isUsable(runtime, token, purpose));
  return guard(runtime, exists(usable), deadLink(purpose));
}

export function spendTokensOf({ db, nowMs }: Runtime, userId: string): Write {
  return db.update(emailTokens).set({ spentAtMs: nowMs }).where(eq(emailTokens.userId, userId));
}

export function deadLink(purpose: TokenPurpose): Refusal {
  const message =
    purpose === "confirm-email" ? ACCOUNTS.deadConfirmationLink : ACCOUNTS.deadResetLink;
  return new Refusal("invalid", message);
}

export function isUsable(
  { nowMs }: Runtime,
  token: string,
  purpose: TokenPurpose,
): SQL | undefined {
  return and(
    eq(emailTokens.hash, sha256(token)),
    eq(emailTokens.purpose, purpose),
    gt(emailTokens.expiresAtMs, nowMs),
    isNull(emailTokens.spentAtMs),
  );
}
