import { eq, sql } from "drizzle-orm";
import { parseCode } from "~/domain/affiliate-code";
import { logError } from "~/platform/log.server";
import { affiliateCodes, affiliateConversions } from "~db/schema/affiliate";
import type { Runtime } from "../context.server";

/** Outside the sign-up's batch on purpose: a failure here must never cost an account. */
export async function recordConversion(
  { db, nowMs, requestId }: Runtime,
  userId: string,
  typedCode: string,
): Promise<void> {
  const code = parseCode(typedCode);
  if (!code) return;

  const ifCodeExists = db
    .select({
      userId: sql`${userId}`.as("user_id"),
      conversionType: sql`'signup'`.as("conversion_type"),
      conversionValueCents: sql`0`.as("conversion_value_cents"),
      code: affiliateCodes.code,
      createdAtMs: sql`${nowMs}`.as("created_at_ms"),
    })
    .from(affiliateCodes)
    .where(eq(affiliateCodes.code, code));
  try {
    await db.insert(affiliateConversions).select(ifCodeExists);
  } catch (error) {
    logError("Affiliate conversion tracking failed", requestId, error);
  }
}
