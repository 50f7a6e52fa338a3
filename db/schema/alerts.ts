import { isNotNull } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import { ALERT_STATUSES, REPEATS } from "~/domain/alerts/alert";
import {
  CHANNELS,
  CHAT_CHANNELS,
  type Channel,
  MESSAGE_CAUSES,
  MESSAGE_STATUSES,
} from "~/domain/alerts/delivery";
import type { AlertEvent } from "~/domain/alerts/events";
import { ALERT_TOPICS, type Rule } from "~/domain/alerts/rule";
import { users } from "./accounts";

export const alerts = sqliteTable(
  "alerts",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    name: text(),
    rule: text({ mode: "json" }).$type<Rule>().notNull(),
    topic: text({ enum: ALERT_TOPICS }).notNull(),
    /** A market (an asset, for news), `watchlist` or `all`. */
    target: text().notNull(),
    repeat: text({ enum: REPEATS }).notNull(),
    channels: text({ mode: "json" }).$type<Channel[]>().notNull(),
    isUrgent: integer({ mode: "boolean" }).notNull(),
    status: text({ enum: ALERT_STATUSES }).notNull(),
    /** Nothing that happened before this can fire it. */
    armedAtMs: integer().notNull(),
    /** An active price alert has one of the two, and any other alert neither. */
    wakeAbove: real(),
    wakeBelow: real(),
    /** Set once its owner has been told that its feed is late, until the feed is back. */
    isFeedLate: integer({ mode: "boolean" }).notNull().default(false),
    lastFiredAtMs: integer(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("alerts_by_user").on(table.userId, table.createdAtMs),
    index("alerts_by_topic").on(table.status, table.topic, table.target),
    index("alerts_waking_above")
      .on(table.target, table.wakeAbove)
      .where(isNotNull(table.wakeAbove)),
    index("alerts_waking_below")
      .on(table.target, table.wakeBelow)
      .where(isNotNull(table.wakeBelow)),
  ],
);

/** Written in the batch that stores a candle, a signal or a news item; deleted once checked. */
export const alertEvents = sqliteTable("alert_events", {
  key: text().primaryKey(),
  event: text({ mode: "json" }).$type<AlertEvent>().notNull(),
  atMs: integer().notNull(),
});

export const alertFirings = sqliteTable(
  "alert_firings",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    /** Null for a test message. A firing outlives its alert. */
    alertId: text(),
    eventKey: text().notNull(),
    eventAtMs: integer().notNull(),
    /** What the cooldown applies to: a market or its asset, or `news`. */
    subject: text().notNull(),
    title: text().notNull(),
    body: text().notNull(),
    path: text().notNull(),
    isUrgent: integer({ mode: "boolean" }).notNull(),
    firedAtMs: integer().notNull(),
  },
  (table) => [
    uniqueIndex("alert_firings_once").on(table.alertId, table.eventKey),
    index("alert_firings_by_subject").on(table.alertId, table.subject, table.eventAtMs),
    index("alert_firings_by_user").on(table.userId, table.firedAtMs),
    index("alert_firings_by_time").on(table.firedAtMs),
  ],
);

/** One for each firing and channel. An email has the same id in the outbox. */
export const alertMessages = sqliteTable(
  "alert_messages",
  {
    id: text().primaryKey(),
    firingId: text()
      .notNull()
      .references(() => alertFirings.id),
    channel: text({ enum: CHANNELS }).notNull(),
    status: text({ enum: MESSAGE_STATUSES }).notNull(),
    cause: text({ enum: MESSAGE_CAUSES }),
    httpStatus: integer(),
    attempts: integer().notNull().default(0),
    /** Null once there is nothing left to do. */
    dueAtMs: integer(),
    expiresAtMs: integer().notNull(),
  },
  (table) => [
    uniqueIndex("alert_messages_once").on(table.firingId, table.channel),
    index("alert_messages_due").on(table.dueAtMs).where(isNotNull(table.dueAtMs)),
  ],
);

export const alertChannels = sqliteTable(
  "alert_channels",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    channel: text({ enum: CHAT_CHANNELS }).notNull(),
    /** The webhook's address or the chat's id, encrypted. Erased when the service refuses it. */
    address: text(),
    /** What the member recognises it by: the end of the address, or the name of the chat. */
    label: text().notNull(),
    /** The service asked for nothing to be sent before this. */
    notBeforeMs: integer().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.userId, table.channel] })],
);

/** A member who is about to send the bot a code. The code is derived from this row. */
export const telegramInvitations = sqliteTable(
  "telegram_invitations",
  {
    userId: text()
      .primaryKey()
      .references(() => users.id),
    codeHash: text().notNull().unique(),
    botName: text().notNull(),
    expiresAtMs: integer().notNull(),
  },
  (table) => [index("telegram_invitations_by_expiry").on(table.expiresAtMs)],
);

export const quietHours = sqliteTable("quiet_hours", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  startsAt: text().notNull(),
  endsAt: text().notNull(),
});
