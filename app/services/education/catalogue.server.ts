import { SHIPPED_COURSES } from "~/content/courses/shipped";
import { EDUCATION } from "~/copy/education";
import type { Course, Lesson } from "~/domain/education/course";
import { sha256 } from "~/platform/secrets.server";
import type { courses } from "~db/schema/education";
import { Refusal } from "../refusal";

export type CourseRow = typeof courses.$inferSelect;

/** The stored rows, and one for each shipped course that nobody has changed, in order. */
export function toCatalogue(stored: CourseRow[]): CourseRow[] {
  const untouched = [...SHIPPED_COURSES.keys()]
    .map((id, position) => ({
      id,
      position,
      isPublished: true,
      live: null,
      draft: null,
      revision: 0,
    }))
    .filter(({ id }) => !stored.some((row) => row.id === id));
  return [...stored, ...untouched].sort((a, b) => a.position - b.position);
}

/** As last published, even if it is withdrawn now. */
export function liveText({ id, live }: CourseRow): Course | undefined {
  return live ?? SHIPPED_COURSES.get(id);
}

export function publishedText(row: CourseRow): Course | undefined {
  return row.isPublished ? liveText(row) : undefined;
}

/** What an admin works on. */
export function draftText(row: CourseRow): Course | undefined {
  return row.draft ?? liveText(row);
}

export function findCourse(
  stored: CourseRow[],
  courseId: string,
  textOf: (row: CourseRow) => Course | undefined,
): { row: CourseRow; course: Course } {
  const row = toCatalogue(stored).find(({ id }) => id === courseId);
  const course = row && textOf(row);
  if (!row || !course) throw new Refusal("not_found", EDUCATION.unknownCourse);
  return { row, course };
}

export function findLesson({ lessons }: Course, lessonId: string): Lesson {
  const lesson = lessons.find(({ id }) => id === lessonId);
  if (!lesson) throw new Refusal("not_found", EDUCATION.unknownLesson);
  return lesson;
}

/** Travels with a form, to tell whether what it showed has changed since. */
export function versionOf(shown: unknown): string {
  return sha256(JSON.stringify(shown)).slice(0, 16);
}
