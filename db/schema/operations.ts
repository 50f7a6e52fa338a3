import { sql } from "drizzle-orm";
import { check, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { AuditAction } from "~/domain/audit";

/** One row per section of the settings. */
export const settings = sqliteTable("settings", {
  section: text().primaryKey(),
  value: text({ mode: "json" }).$type<object>().notNull(),
});

/** Ids, never addresses, and no foreign key: the log outlives the accounts that it mentions. */
export const auditLog = sqliteTable(
  "audit_log",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    atMs: integer().notNull(),
    actorId: text(),
    action: text().$type<AuditAction>().notNull(),
    subjectId: text(),
    detail: text(),
  },
  (table) => [
    index("audit_log_by_time").on(table.atMs),
    index("audit_log_by_actor").on(table.actorId),
    index("audit_log_by_subject").on(table.subjectId),
    index("audit_log_by_action").on(table.action),
  ],
);

export const throttles = sqliteTable(
  "throttles",
  {
    keyHash: text().primaryKey(),
    attempts: integer().notNull(),
    expiresAtMs: integer().notNull(),
  },
  (table) => [index("throttles_by_expiry").on(table.expiresAtMs)],
);

/** Jobs that used up their retries. */
export const deadJobs = sqliteTable(
  "dead_jobs",
  {
    messageId: text().primaryKey(),
    job: text({ mode: "json" }).notNull(),
    diedAtMs: integer().notNull(),
  },
  (table) => [index("dead_jobs_by_time").on(table.diedAtMs)],
);

/** Always empty. Inserting here is how a statement aborts its batch: see `guard`. */
export const batchGuards = sqliteTable("batch_guards", { failed: integer().notNull() }, () => [
  check("batch_guard", sql`failed = 0`),
]);
