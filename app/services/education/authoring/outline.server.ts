import { EDUCATION } from "~/copy/education";
import { COURSE_LIMITS, moved } from "~/domain/education/course";
import { defineService } from "../../define.server";
import { ADMIN_ONLY } from "../../policy.server";
import { postId } from "../../post-once.server";
import { Refusal } from "../../refusal";
import { findLesson } from "../catalogue.server";
import { courseKey, directionField, lessonKey, summaryField, titleField } from "../fields";
import { revise } from "./revise.server";

export const describeCourse = defineService({
  policy: ADMIN_ONLY,
  input: courseKey.extend({ title: titleField, summary: summaryField }),
  run: (ctx, { courseId, ...details }) =>
    revise(ctx, courseId, "course.edited", (course) => ({ draft: { ...course, ...details } })),
});

/** Returns its id. */
export const addLesson = defineService({
  policy: ADMIN_ONLY,
  input: courseKey.extend({ title: titleField }),
  async run(ctx, { courseId, title }): Promise<string> {
    const lesson = { id: postId(ctx, courseId, title), title, body: "", quiz: [] };
    await revise(ctx, courseId, "course.edited", (course) => {
      if (course.lessons.some(({ id }) => id === lesson.id)) return {};
      if (course.lessons.length >= COURSE_LIMITS.lessons) {
        throw new Refusal("conflict", EDUCATION.tooManyLessons);
      }
      return { draft: { ...course, lessons: [...course.lessons, lesson] } };
    });
    return lesson.id;
  },
});

export const moveLesson = defineService({
  policy: ADMIN_ONLY,
  input: lessonKey.extend({ direction: directionField }),
  run: (ctx, { courseId, lessonId, direction }) =>
    revise(ctx, courseId, "course.edited", (course) => {
      const index = course.lessons.indexOf(findLesson(course, lessonId));
      return { draft: { ...course, lessons: moved(course.lessons, index, direction) } };
    }),
});

export const removeLesson = defineService({
  policy: ADMIN_ONLY,
  input: lessonKey,
  run: (ctx, { courseId, lessonId }) =>
    revise(ctx, courseId, "course.edited", (course) => {
      const removed = findLesson(course, lessonId);
      return { draft: { ...course, lessons: course.lessons.filter((one) => one !== removed) } };
    }),
});
