import { and, eq } from "drizzle-orm";
import { courses, lessonProgress } from "~db/schema/education";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { findCourse, findLesson, publishedText, versionOf } from "./catalogue.server";
import { lessonKey } from "./fields";
import { illustrate, selectBitcoin } from "./illustrate.server";

/** The right answers stay on the server until the quiz is sent. */
export const readLesson = defineService({
  policy: OWN_ACCOUNT,
  input: lessonKey,
  async run({ db, actor }, { courseId, lessonId }) {
    const isThisOne = and(
      eq(lessonProgress.userId, actor.id),
      eq(lessonProgress.courseId, courseId),
      eq(lessonProgress.lessonId, lessonId),
    );
    const [stored, [progress], bitcoin] = await db.batch([
      db.select().from(courses).where(eq(courses.id, courseId)),
      db.select({ passedAtMs: lessonProgress.passedAtMs }).from(lessonProgress).where(isThisOne),
      selectBitcoin(db),
    ]);
    const { course } = findCourse(stored, courseId, publishedText);
    const lesson = findLesson(course, lessonId);
    const index = course.lessons.indexOf(lesson);
    return {
      courseTitle: course.title,
      title: lesson.title,
      rank: index + 1,
      lessonCount: course.lessons.length,
      previousId: course.lessons[index - 1]?.id ?? null,
      nextId: course.lessons[index + 1]?.id ?? null,
      isPassed: Boolean(progress?.passedAtMs),
      text: illustrate(lesson.body, bitcoin),
      questions: lesson.quiz.map(({ prompt, choices }) => ({ prompt, choices })),
      quizVersion: versionOf(lesson.quiz),
    };
  },
});
