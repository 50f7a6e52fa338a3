import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { WEBHOOK_CAUSES, WEBHOOK_STATUSES } from "~/domain/outgoing-webhooks/delivery";
import { TOPICS } from "~/domain/outgoing-webhooks/topics";
import { users } from "./accounts";

export const webhookEndpoints = sqliteTable(
  "webhook_endpoints",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    topic: text({ enum: TOPICS }).notNull(),
    /** All that is shown again of the address, whose path may hold a token. */
    host: text().notNull(),
    encryptedUrl: text().notNull(),
    encryptedSecret: text().notNull(),
    encryptedPreviousSecret: text(),
    secretSetAtMs: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.topic] }),
    index("webhook_endpoints_by_topic").on(table.topic),
  ],
);

export const webhookMessages = sqliteTable(
  "webhook_messages",
  {
    /** The messages of one endpoint leave in this order. */
    seq: integer().primaryKey({ autoIncrement: true }),
    /** The `webhook-id` of every attempt. */
    id: text().notNull(),
    userId: text()
      .notNull()
      .references(() => users.id),
    topic: text({ enum: TOPICS }).notNull(),
    type: text().notNull(),
    body: text().notNull(),
    status: text({ enum: WEBHOOK_STATUSES }).notNull(),
    cause: text({ enum: WEBHOOK_CAUSES }),
    httpStatus: integer(),
    attempts: integer().notNull().default(0),
    /** Null once there is nothing left to do. */
    dueAtMs: integer(),
    expiresAtMs: integer().notNull(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("webhook_messages_by_user").on(table.userId, table.topic),
    index("webhook_messages_waiting").on(table.userId, table.topic).where(isNotNull(table.dueAtMs)),
    index("webhook_messages_due").on(table.dueAtMs).where(isNotNull(table.dueAtMs)),
    index("webhook_messages_by_time").on(table.createdAtMs),
  ],
);
