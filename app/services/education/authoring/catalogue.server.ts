import { eq, notExists } from "drizzle-orm";
import * as z from "zod";
import { SHIPPED_COURSES } from "~/content/courses/shipped";
import { EDUCATION } from "~/copy/education";
import { COURSE_LIMITS, moved } from "~/domain/education/course";
import { courses, lessonProgress } from "~db/schema/education";
import { audit } from "../../audit/record.server";
import { commit, guard } from "../../commit.server";
import { defineService } from "../../define.server";
import { ADMIN_ONLY } from "../../policy.server";
import { postId, postOnce } from "../../post-once.server";
import { Refusal } from "../../refusal";
import { draftText, findCourse, toCatalogue } from "../catalogue.server";
import { courseKey, directionField, summaryField, titleField } from "../fields";
import { storeRow } from "./revise.server";

/** Returns its id. It comes last, and unpublished. */
export const createCourse = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ title: titleField, summary: summaryField }),
  async run(ctx, details): Promise<string> {
    const catalogue = toCatalogue(await ctx.db.select().from(courses));
    if (catalogue.length >= COURSE_LIMITS.courses) {
      throw new Refusal("conflict", EDUCATION.tooManyCourses);
    }
    const id = postId(ctx, details);
    const position = (catalogue.at(-1)?.position ?? 0) + 1;
    const draft = { ...details, lessons: [] };
    await postOnce(ctx, courses, eq(courses.id, id), [
      ctx.db.insert(courses).values({ id, position, draft, isPublished: false, revision: 1 }),
      audit(ctx, "course.created", { detail: id }),
    ]);
    return id;
  },
});

export const moveCourse = defineService({
  policy: ADMIN_ONLY,
  input: courseKey.extend({ direction: directionField }),
  async run(ctx, { courseId, direction }): Promise<void> {
    const catalogue = toCatalogue(await ctx.db.select().from(courses));
    const { row } = findCourse(catalogue, courseId, draftText);
    const writes = moved(catalogue, catalogue.indexOf(row), direction).flatMap((one, position) =>
      one.position === position ? [] : storeRow(ctx, one, { position }),
    );
    await commit(ctx, [...writes, audit(ctx, "course.moved", { detail: courseId })]);
  },
});

/** Only one that an admin wrote and that no member has begun. */
export const deleteCourse = defineService({
  policy: ADMIN_ONLY,
  input: courseKey,
  async run(ctx, { courseId }): Promise<void> {
    const { db } = ctx;
    findCourse(
      await db.select().from(courses).where(eq(courses.id, courseId)),
      courseId,
      draftText,
    );
    const refusal = new Refusal("conflict", EDUCATION.cannotDelete);
    if (SHIPPED_COURSES.has(courseId)) throw refusal;
    const progress = db.select().from(lessonProgress).where(eq(lessonProgress.courseId, courseId));
    await commit(ctx, [
      guard(ctx, notExists(progress), refusal),
      db.delete(courses).where(eq(courses.id, courseId)),
      audit(ctx, "course.deleted", { detail: courseId }),
    ]);
  },
});
