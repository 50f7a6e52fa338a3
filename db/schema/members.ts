import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { CURRENCIES, THEMES } from "~/domain/accounts/preferences";
import { ENTITLEMENT_SOURCES, PLAN_IDS } from "~/domain/plans";
import { users } from "./accounts";

export const preferences = sqliteTable("preferences", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  currency: text({ enum: CURRENCIES }).notNull(),
  timeZone: text().notNull(),
  riskPerTradeBps: integer().notNull(),
  maxPositionBps: integer().notNull(),
  theme: text({ enum: THEMES }).notNull().default("system"),
  hidesAmounts: integer({ mode: "boolean" }).notNull().default(false),
  /** Ids, kept only while their announcement is published. */
  dismissedAnnouncements: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  hidesFirstSteps: integer({ mode: "boolean" }).notNull().default(false),
});

/** By asset (`BTC`), not by pair: a watchlist outlives a change of data source or quote. */
export const watchlist = sqliteTable(
  "watchlist",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    asset: text().notNull(),
    addedAtMs: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.asset] })],
);

export const entitlements = sqliteTable(
  "entitlements",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    source: text({ enum: ENTITLEMENT_SOURCES }).notNull(),
    plan: text({ enum: PLAN_IDS }).notNull(),
    endsAtMs: integer().notNull(),
    /** When the end of a trial was announced. */
    remindedAtMs: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.source] }),
    index("entitlements_to_remind").on(table.source, table.remindedAtMs, table.endsAtMs),
    index("entitlements_by_plan").on(table.plan, table.endsAtMs),
  ],
);

export const notifications = sqliteTable(
  "notifications",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: text()
      .notNull()
      .references(() => users.id),
    title: text().notNull(),
    body: text().notNull(),
    path: text().notNull(),
    createdAtMs: integer().notNull(),
    readAtMs: integer(),
  },
  (table) => [
    index("notifications_by_user").on(table.userId),
    index("notifications_unread").on(table.userId, table.readAtMs),
  ],
);
