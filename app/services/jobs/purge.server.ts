import { and, eq, exists, gt, inArray, lte, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { RetentionRule } from "~/domain/database/retention-rules";
import { DAY_MS } from "~/domain/durations";
import { parisDay } from "~/domain/paris";
import { RETENTION_DAYS } from "~/domain/retention";
import { endExpiredSessions } from "~/platform/sessions.server";
import { emailChanges, failedSignIns } from "~db/schema/account-security";
import { emailTokens, users } from "~db/schema/accounts";
import { modelRuns } from "~db/schema/agent-model";
import { retentionRuns } from "~db/schema/measurements";
import { auditLog, deadJobs, throttles } from "~db/schema/operations";
import { outbox } from "~db/schema/outbox";
import { webhookMessages } from "~db/schema/outgoing-webhooks";
import { discardSignUps } from "../accounts/discard-sign-ups.server";
import { purgeAlertLog } from "../alerts/purge.server";
import { purgeBilling } from "../billing/purge.server";
import { commit, type Write } from "../commit.server";
import { purgeContactMessages } from "../contact/purge.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { purgeImports } from "../imports/erase.server";
import { purgeIntel } from "../intel/purge.server";
import { saveMeasurement } from "../operations/measurements.server";

/** Every condition here is served by an index: with nothing to delete, next to no row is read. */
export const purgeExpired = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    const cutoff = (kept: keyof typeof RETENTION_DAYS): number =>
      nowMs - RETENTION_DAYS[kept] * DAY_MS;
    const olderThan = (timeMs: SQLiteColumn, limitMs: number): Write[] => [
      db.delete(timeMs.table).where(lte(timeMs, limitMs)),
    ];
    const isSettled = inArray(outbox.status, ["sent", "failed", "cancelled"]);

    const isOld = lte(users.createdAtMs, cutoff("unconfirmedSignUp"));
    const liveLink = db
      .select()
      .from(emailTokens)
      .where(and(eq(emailTokens.userId, users.id), gt(emailTokens.expiresAtMs, nowMs)));

    const rules: Record<RetentionRule, Write[]> = {
      session: await endExpiredSessions(db),
      unconfirmedSignUp: discardSignUps(ctx, sql`${isOld} and not ${exists(liveLink)}`),
      ...purgeIntel(ctx),
      ...purgeImports(ctx),
      ...purgeBilling(ctx, cutoff),
      ...purgeAlertLog(ctx, cutoff("alertFiring")),
      throttle: olderThan(throttles.expiresAtMs, nowMs),
      emailToken: olderThan(emailTokens.expiresAtMs, cutoff("settledMail")),
      settledMail: [
        db.delete(outbox).where(and(isSettled, lte(outbox.dueAtMs, cutoff("settledMail")))),
      ],
      webhookMessage: olderThan(webhookMessages.createdAtMs, cutoff("webhookMessage")),
      modelRun: [db.delete(modelRuns).where(lte(modelRuns.day, parisDay(cutoff("modelRun"))))],
      deadJob: olderThan(deadJobs.diedAtMs, cutoff("deadJob")),
      emailChange: olderThan(emailChanges.expiresAtMs, cutoff("settledMail")),
      failedSignIn: olderThan(failedSignIns.atMs, cutoff("failedSignIn")),
      auditEntry: olderThan(auditLog.atMs, cutoff("auditEntry")),
      contactMessage: purgeContactMessages(ctx, cutoff("contactMessage")),
    };
    await commit(ctx, [
      ...Object.entries(rules).flatMap(([rule, writes]) => [...writes, noteDeletion(ctx, rule)]),
      saveMeasurement(ctx, "purge", {}),
    ]);
  },
});

/** `changes()` counts the statement just before: a rule deletes children first, and its own rows last. */
function noteDeletion({ db, nowMs }: Runtime, rule: string): Write {
  return db
    .insert(retentionRuns)
    .select(sql`select ${rule}, changes(), ${nowMs} where changes() > 0`)
    .onConflictDoUpdate({
      target: retentionRuns.rule,
      set: { deletedRows: sql`excluded.deleted_rows`, atMs: nowMs },
    });
}
