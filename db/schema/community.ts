import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { REPORT_REASONS } from "~/domain/community/rules";
import type { Terms } from "~/domain/signals/follow";
import type { Outcome } from "~/domain/signals/signal";
import { users } from "./accounts";

/** Leaving only unlists it, so that coming back resets neither a record nor a suspension. */
export const communityProfiles = sqliteTable("community_profiles", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  pseudonym: text().notNull(),
  /** The only identifier that other members see. */
  handle: text().notNull().unique(),
  bio: text().notNull(),
  isListed: integer({ mode: "boolean" }).notNull(),
  joinedAtMs: integer().notNull(),
  suspendedUntilMs: integer().notNull().default(0),
});

/** The text of an idea, or a reply to one. */
export const posts = sqliteTable(
  "posts",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: text()
      .notNull()
      .references(() => users.id),
    /** The idea that it answers. */
    parentId: integer(),
    /** Empty once its author has withdrawn it. */
    body: text().notNull(),
    createdAtMs: integer().notNull(),
    /** Set by a moderator. */
    hiddenFor: text({ enum: REPORT_REASONS }),
  },
  (table) => [
    index("posts_by_user").on(table.userId, table.parentId),
    index("posts_by_parent").on(table.parentId),
  ],
);

/** Never edited nor deleted by its author: a record includes its losers. */
export const ideas = sqliteTable(
  "ideas",
  {
    postId: integer()
      .primaryKey()
      .references(() => posts.id),
    userId: text()
      .notNull()
      .references(() => users.id),
    symbol: text().notNull(),
    isSimulated: integer({ mode: "boolean" }).notNull(),
    terms: text({ mode: "json" }).$type<Terms>().notNull(),
    outcome: text({ mode: "json" }).$type<Outcome>(),
    /** When to look at the candles again. */
    dueAtMs: integer().notNull(),
  },
  (table) => [
    index("ideas_by_user").on(table.userId),
    index("ideas_due").on(table.dueAtMs).where(sql`outcome is null`),
  ],
);

export const reports = sqliteTable(
  "reports",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    subjectId: text()
      .notNull()
      .references(() => users.id),
    /** 0 for the profile itself. */
    postId: integer().notNull(),
    reason: text({ enum: REPORT_REASONS }).notNull(),
    createdAtMs: integer().notNull(),
    isOpen: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.subjectId, table.postId] }),
    index("reports_by_subject").on(table.subjectId, table.postId),
    index("reports_by_state").on(table.isOpen),
  ],
);

export const blocks = sqliteTable(
  "blocks",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    blockedId: text()
      .notNull()
      .references(() => users.id),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.blockedId] }),
    index("blocks_by_blocked").on(table.blockedId),
  ],
);
