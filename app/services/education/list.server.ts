import { eq } from "drizzle-orm";
import { courses, lessonProgress } from "~db/schema/education";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { publishedText, toCatalogue } from "./catalogue.server";

export interface LessonLine {
  id: string;
  title: string;
  isPassed: boolean;
  best: { rightAnswers: number; questionCount: number } | null;
}

export interface CourseLine {
  id: string;
  title: string;
  summary: string;
  lessons: LessonLine[];
}

/** Open without a plan: the lesson on scams is for everyone. */
export const listCourses = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor }): Promise<CourseLine[]> {
    const [stored, progress] = await db.batch([
      db.select().from(courses),
      db.select().from(lessonProgress).where(eq(lessonProgress.userId, actor.id)),
    ]);
    return toCatalogue(stored).flatMap((row) => {
      const course = publishedText(row);
      if (!course) return [];
      const lessons = course.lessons.map(({ id, title }): LessonLine => {
        const made = progress.find((one) => one.courseId === row.id && one.lessonId === id);
        const best = made && { rightAnswers: made.rightAnswers, questionCount: made.questionCount };
        return { id, title, isPassed: Boolean(made?.passedAtMs), best: best ?? null };
      });
      return { id: row.id, title: course.title, summary: course.summary, lessons };
    });
  },
});
