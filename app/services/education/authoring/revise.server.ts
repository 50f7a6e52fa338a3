import { and, eq, ne, notExists } from "drizzle-orm";
import { EDUCATION } from "~/copy/education";
import type { AuditAction } from "~/domain/audit";
import type { Course } from "~/domain/education/course";
import { courses } from "~db/schema/education";
import { audit } from "../../audit/record.server";
import { commit, guard, type Write } from "../../commit.server";
import type { Context } from "../../context.server";
import { Refusal } from "../../refusal";
import { type CourseRow, draftText, findCourse } from "../catalogue.server";

/** Reads a course and its working text, and stores what `change` makes of them. */
export async function revise(
  ctx: Context,
  courseId: string,
  action: AuditAction,
  change: (course: Course, row: CourseRow) => Partial<CourseRow>,
): Promise<void> {
  const stored = await ctx.db.select().from(courses).where(eq(courses.id, courseId));
  const { row, course } = findCourse(stored, courseId, draftText);
  await commit(ctx, [
    ...storeRow(ctx, row, change(course, row)),
    audit(ctx, action, { detail: courseId }),
  ]);
}

/** Refused if the row has been written since it was read. */
export function storeRow(ctx: Context, row: CourseRow, changes: Partial<CourseRow>): Write[] {
  const { db } = ctx;
  const isNewer = and(eq(courses.id, row.id), ne(courses.revision, row.revision));
  const set = { ...changes, revision: row.revision + 1 };
  const overtaken = new Refusal("conflict", EDUCATION.editedMeanwhile);
  return [
    guard(ctx, notExists(db.select().from(courses).where(isNewer)), overtaken),
    db
      .insert(courses)
      .values({ ...row, ...set })
      .onConflictDoUpdate({ target: courses.id, set }),
  ];
}
