import { countDistinct, eq } from "drizzle-orm";
import * as z from "zod";
import { courses, lessonProgress } from "~db/schema/education";
import { defineService } from "../../define.server";
import { lineField } from "../../fields";
import { pageField, slicePage } from "../../paging";
import { ADMIN_ONLY } from "../../policy.server";
import { matchesSearch } from "../../search";
import {
  type CourseRow,
  draftText,
  findCourse,
  findLesson,
  liveText,
  toCatalogue,
  versionOf,
} from "../catalogue.server";
import { courseKey, lessonKey } from "../fields";
import { illustrate, selectBitcoin } from "../illustrate.server";

export interface CourseState {
  isPublished: boolean;
  /** Whether the working text differs from one that has been published. */
  hasChanges: boolean;
}

/** The search reads titles, summaries and lessons. */
export const searchCourses = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ search: lineField(100).catch(""), page: pageField }),
  async run({ db }, { search, page }) {
    const { courseId, userId } = lessonProgress;
    const [stored, learners] = await db.batch([
      db.select().from(courses),
      db
        .select({ courseId, count: countDistinct(userId) })
        .from(lessonProgress)
        .groupBy(courseId),
    ]);
    const found = toCatalogue(stored).flatMap((row) => {
      const course = draftText(row);
      if (!course) return [];
      const lessons = course.lessons.map(({ title, body }) => `${title} ${body}`);
      const text = `${course.title} ${course.summary} ${lessons}`;
      if (!matchesSearch(text, search)) return [];
      return {
        ...stateOf(row),
        id: row.id,
        title: course.title,
        lessonCount: lessons.length,
        learnerCount: learners.find((one) => one.courseId === row.id)?.count ?? 0,
      };
    });
    return { ...slicePage(found, page), search };
  },
});

export const readCourseDraft = defineService({
  policy: ADMIN_ONLY,
  input: courseKey,
  async run({ db }, { courseId }) {
    const stored = await db.select().from(courses).where(eq(courses.id, courseId));
    const { row, course } = findCourse(stored, courseId, draftText);
    const lessons = course.lessons.map(({ id, title, quiz }) => ({
      id,
      title,
      questionCount: quiz.length,
    }));
    return { ...stateOf(row), title: course.title, summary: course.summary, lessons };
  },
});

export const readLessonDraft = defineService({
  policy: ADMIN_ONLY,
  input: lessonKey,
  async run({ db }, { courseId, lessonId }) {
    const [stored, bitcoin] = await db.batch([
      db.select().from(courses).where(eq(courses.id, courseId)),
      selectBitcoin(db),
    ]);
    const { course } = findCourse(stored, courseId, draftText);
    const lesson = findLesson(course, lessonId);
    const preview = illustrate(lesson.body, bitcoin);
    return { courseTitle: course.title, lesson, version: versionOf(lesson), preview };
  },
});

function stateOf(row: CourseRow): CourseState {
  return { isPublished: row.isPublished, hasChanges: Boolean(row.draft && liveText(row)) };
}
