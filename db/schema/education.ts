import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Course } from "~/domain/education/course";
import { users } from "./accounts";

/** What admins have written or changed. A shipped course needs no row. */
export const courses = sqliteTable("courses", {
  id: text().primaryKey(),
  position: integer().notNull(),
  isPublished: integer({ mode: "boolean" }).notNull(),
  /** What members read. Null for a shipped text, which then follows each release. */
  live: text({ mode: "json" }).$type<Course>(),
  /** Changes that are not published yet. */
  draft: text({ mode: "json" }).$type<Course>(),
  /** Rises with each write, which is how a writer finds that another came first. */
  revision: integer().notNull(),
});

/** A member's best attempt. No edit of a course touches it. */
export const lessonProgress = sqliteTable(
  "lesson_progress",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    courseId: text().notNull(),
    lessonId: text().notNull(),
    rightAnswers: integer().notNull(),
    questionCount: integer().notNull(),
    passedAtMs: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.courseId, table.lessonId] }),
    index("lesson_progress_by_course").on(table.courseId, table.userId),
  ],
);
