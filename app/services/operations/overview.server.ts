import { and, count, eq, gt, isNotNull, isNull, type SQL } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { DAY_MS } from "~/domain/durations";
import { missingCompanyDetails } from "~/domain/settings";
import type { Database, Query } from "~db/client";
import { users } from "~db/schema/accounts";
import { contactMessages, newsletterSubscribers } from "~db/schema/audience";
import { deadJobs } from "~db/schema/operations";
import { outbox } from "~db/schema/outbox";
import { defineService } from "../define.server";
import { selectFeedState, toFeedReport } from "../feeds/health.server";
import { noInput } from "../fields";
import { ADMIN_ONLY } from "../policy.server";

/** Key figures, and what needs an admin's attention. */
export const readOverview = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx) {
    const { db, nowMs, settings } = ctx;
    const weekAgoMs = nowMs - 7 * DAY_MS;
    const [members, recent, unconfirmed, subscribers, messages, failed, delayed, dead, ...feeds] =
      await db.batch([
        countRows(db, users, isNotNull(users.confirmedAtMs)),
        countRows(db, users, gt(users.confirmedAtMs, weekAgoMs)),
        countRows(db, users, isNull(users.confirmedAtMs)),
        countRows(db, newsletterSubscribers),
        countRows(db, contactMessages, gt(contactMessages.createdAtMs, weekAgoMs)),
        countRows(db, outbox, eq(outbox.status, "failed")),
        countRows(db, outbox, and(eq(outbox.status, "pending"), isNotNull(outbox.lastError))),
        countRows(db, deadJobs),
        ...selectFeedState(ctx),
      ]);
    return {
      members: total(members),
      membersThisWeek: total(recent),
      unconfirmed: total(unconfirmed),
      subscribers: total(subscribers),
      messagesThisWeek: total(messages),
      failedMails: total(failed),
      delayedMails: total(delayed),
      deadJobs: total(dead),
      feeds: toFeedReport(ctx, feeds),
      missingDetails: missingCompanyDetails(settings.company),
    };
  },
});

function countRows(db: Database, table: SQLiteTable, where?: SQL): Query<{ rows: number }[]> {
  return db.select({ rows: count() }).from(table).where(where);
}

function total(counted: { rows: number }[]): number {
  return counted[0]?.rows ?? 0;
}
