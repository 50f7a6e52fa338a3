import { and, eq, exists, gt, inArray, lte, sql } from "drizzle-orm";
import { DAY_MS } from "~/domain/durations";
import { RETENTION_DAYS } from "~/domain/retention";
import { parisDay } from "~/domain/tax/paris";
import { endExpiredSessions } from "~/platform/sessions.server";
import { emailChanges, failedSignIns } from "~db/schema/account-security";
import { emailTokens, users } from "~db/schema/accounts";
import { modelRuns } from "~db/schema/agent-model";
import { contactMessages } from "~db/schema/audience";
import { auditLog, deadJobs, throttles } from "~db/schema/operations";
import { outbox } from "~db/schema/outbox";
import { webhookMessages } from "~db/schema/outgoing-webhooks";
import { discardSignUps } from "../accounts/discard-sign-ups.server";
import { purgeAlertLog } from "../alerts/purge.server";
import { purgeBilling } from "../billing/purge.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { purgeImports } from "../imports/erase.server";
import { purgeIntel } from "../intel/purge.server";

/** Every condition here is served by an index: with nothing to delete, next to no row is read. */
export const purgeExpired = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const cutoff = (kept: keyof typeof RETENTION_DAYS): number =>
      nowMs - RETENTION_DAYS[kept] * DAY_MS;
    const isSettled = inArray(outbox.status, ["sent", "failed", "cancelled"]);

    const isOld = lte(users.createdAtMs, cutoff("unconfirmedSignUp"));
    const liveLink = db
      .select()
      .from(emailTokens)
      .where(and(eq(emailTokens.userId, users.id), gt(emailTokens.expiresAtMs, nowMs)));

    await commit(ctx, [
      ...(await endExpiredSessions(db)),
      ...discardSignUps(ctx, sql`${isOld} and not ${exists(liveLink)}`),
      ...purgeIntel(ctx),
      ...purgeImports(ctx),
      ...purgeBilling(ctx, cutoff),
      ...purgeAlertLog(ctx, cutoff("alertFiring")),
      db.delete(throttles).where(lte(throttles.expiresAtMs, nowMs)),
      db.delete(emailTokens).where(lte(emailTokens.expiresAtMs, cutoff("settledMail"))),
      db.delete(outbox).where(and(isSettled, lte(outbox.dueAtMs, cutoff("settledMail")))),
      db.delete(webhookMessages).where(lte(webhookMessages.createdAtMs, cutoff("webhookMessage"))),
      db.delete(modelRuns).where(lte(modelRuns.day, parisDay(cutoff("modelRun")))),
      db.delete(deadJobs).where(lte(deadJobs.diedAtMs, cutoff("deadJob"))),
      db.delete(emailChanges).where(lte(emailChanges.expiresAtMs, cutoff("settledMail"))),
      db.delete(failedSignIns).where(lte(failedSignIns.atMs, cutoff("failedSignIn"))),
      db.delete(auditLog).where(lte(auditLog.atMs, cutoff("auditEntry"))),
      db.delete(contactMessages).where(lte(contactMessages.createdAtMs, cutoff("contactMessage"))),
    ]);
  },
});
