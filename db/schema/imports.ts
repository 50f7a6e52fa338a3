import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Decisions } from "~/domain/imports/plan/plan-import";
import { FORMAT_IDS, type ReadOptions } from "~/domain/imports/reading";
import { users } from "./accounts";
import { bytes } from "./markets";

/** A file that was sent, and waits for its member's answers and confirmation. */
export const importDrafts = sqliteTable(
  "import_drafts",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    portfolioId: text().notNull(),
    fileName: text().notNull(),
    partCount: integer().notNull(),
    options: text({ mode: "json" }).$type<ReadOptions>().notNull(),
    decisions: text({ mode: "json" }).$type<Decisions>().notNull(),
    /** Both are null while a question is open. */
    format: text({ enum: FORMAT_IDS }),
    rowCount: integer(),
    /** The share that is written, while it is being imported. */
    progress: real(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("import_drafts_by_user").on(table.userId, table.createdAtMs),
    index("import_drafts_by_time").on(table.createdAtMs),
  ],
);

/** A draft's file, gzipped and cut up. */
export const importParts = sqliteTable(
  "import_parts",
  {
    draftId: text()
      .notNull()
      .references(() => importDrafts.id),
    position: integer().notNull(),
    bytes: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.draftId, table.position] })],
);

/** What a file told beyond the entries that it added, so that imports can be undone in any order. */
export const importTraces = sqliteTable(
  "import_traces",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    importId: text().notNull(),
    /** The fingerprint of an entry that was there already, or the digest of a group's key. */
    key: text().notNull(),
    /** The group, with all the legs that the file had for it, as JSON. Null for an entry. */
    legGroup: text(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.importId, table.key] })],
);

/** How many files failed, by day. Nothing of a file or of its member is kept. */
export const importFailures = sqliteTable(
  "import_failures",
  {
    dayMs: integer().notNull(),
    format: text({ enum: [...FORMAT_IDS, "unknown"] }).notNull(),
    /** Why the file was refused, `unknown-layout`, or why some of its rows were rejected. */
    reason: text().notNull(),
    files: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.dayMs, table.format, table.reason] })],
);
