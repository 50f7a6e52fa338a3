import { and, eq, gt, type SQL } from "drizzle-orm";
import { sign } from "~/platform/secrets.server";
import { emailChanges } from "~db/schema/account-security";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

export const LINK_HOURS = 24;

/** Derived, so that a retried mail carries the same link and the database holds only its hash. */
export function tokenOfChange({ config }: Runtime, changeId: string): string {
  return sign(config.secret, "email-change", changeId);
}

export function isPending({ nowMs }: Runtime): SQL | undefined {
  return and(eq(emailChanges.status, "pending"), gt(emailChanges.expiresAtMs, nowMs));
}

export function cancelEmailChanges(runtime: Runtime, userId: string): Write {
  return runtime.db
    .update(emailChanges)
    .set({ status: "cancelled" })
    .where(and(eq(emailChanges.userId, userId), isPending(runtime)));
}
