import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Answer } from "~/domain/agent/answer";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { users } from "./accounts";

export const conversations = sqliteTable(
  "conversations",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    title: text().notNull(),
    /** The title through `foldAccents`. */
    searchText: text().notNull(),
    createdAtMs: integer().notNull(),
    updatedAtMs: integer().notNull(),
  },
  (table) => [index("conversations_by_user").on(table.userId, table.updatedAtMs)],
);

/** A question and its answer. Ids rise with time. */
export const turns = sqliteTable(
  "turns",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: text()
      .notNull()
      .references(() => users.id),
    conversationId: text()
      .notNull()
      .references(() => conversations.id),
    question: text().notNull(),
    /** The one that the member picked, if any. */
    specialist: text({ enum: SPECIALISTS }),
    askedAtMs: integer().notNull(),
    /** The question, then the prose of its answer without figures, through `foldAccents`. */
    searchText: text().notNull(),
    /** Positions in the answer's `proposals`. */
    confirmed: text({ mode: "json" }).$type<number[]>().notNull().default([]),
    /** Null until answered. Last, so that a search does not read through it. */
    answer: text({ mode: "json" }).$type<Answer>(),
  },
  (table) => [index("turns_by_conversation").on(table.userId, table.conversationId, table.id)],
);
