import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { CAMPAIGN_STATUSES } from "~/domain/newsletter/campaign";

/** A campaign walks the subscribers in the order of their ids, and keeps no row for any of them. */
export const campaigns = sqliteTable(
  "campaigns",
  {
    id: text().primaryKey(),
    subject: text().notNull(),
    body: text().notNull(),
    linkLabel: text(),
    linkUrl: text(),
    status: text({ enum: CAMPAIGN_STATUSES }).notNull(),
    createdAtMs: integer().notNull(),
    /** Who subscribes later does not get it. */
    startedAtMs: integer(),
    recipientCount: integer().notNull().default(0),
    sentCount: integer().notNull().default(0),
    refusedCount: integer().notNull().default(0),
    /** In a batch that may have left, and that it was too late to retry safely. */
    unsureCount: integer().notNull().default(0),
    /** The last subscriber id that is settled. */
    cursor: text().notNull().default(""),
    /** The last id of the batch under way, so that a retry covers nobody new. */
    batchEnd: text(),
    /** The first attempt at that batch that may have reached the provider. */
    batchTriedAtMs: integer(),
    failures: integer().notNull().default(0),
    lastError: text(),
    /** When the next batch may go. A job claims the campaign by pushing this back. */
    dueAtMs: integer().notNull().default(0),
  },
  (table) => [index("campaigns_by_status").on(table.status, table.dueAtMs)],
);
