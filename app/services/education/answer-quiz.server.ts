import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { EDUCATION } from "~/copy/education";
import { passMark } from "~/domain/education/course";
import { courses, lessonProgress } from "~db/schema/education";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { findCourse, findLesson, publishedText, versionOf } from "./catalogue.server";
import { lessonKey } from "./fields";

export interface Marking {
  isPassed: boolean;
  rightAnswers: number;
  corrections: { given: number; answer: number; explanation: string }[];
}

/** Takes the index chosen for each question as `answer1`, `answer2`… A pass is never taken back. */
export const answerQuiz = defineService({
  policy: OWN_ACCOUNT,
  input: lessonKey.extend({ version: z.string(EDUCATION.quizChanged) }).loose(),
  async run(ctx, { courseId, lessonId, version, ...answers }): Promise<Marking> {
    const { db, actor, nowMs } = ctx;
    const stored = await db.select().from(courses).where(eq(courses.id, courseId));
    const { quiz } = findLesson(findCourse(stored, courseId, publishedText).course, lessonId);
    if (version !== versionOf(quiz)) throw new Refusal("conflict", EDUCATION.quizChanged);

    const corrections = quiz.map(({ choices, answer, explanation }, i) => {
      const given = choices.findIndex((_, choice) => String(choice) === answers[`answer${i + 1}`]);
      return { given, answer, explanation };
    });
    requireEveryAnswer(corrections);

    const rightAnswers = corrections.filter(({ given, answer }) => given === answer).length;
    const isPassed = rightAnswers >= passMark(quiz.length);
    const attempt = {
      rightAnswers,
      questionCount: quiz.length,
      passedAtMs: isPassed ? nowMs : null,
    };
    const isBest = sql`${rightAnswers} * question_count >= right_answers * ${quiz.length}`;
    await commit(ctx, [
      db
        .insert(lessonProgress)
        .values({ userId: actor.id, courseId, lessonId, ...attempt })
        .onConflictDoUpdate({
          target: [lessonProgress.userId, lessonProgress.courseId, lessonProgress.lessonId],
          set: { ...attempt, passedAtMs: sql`coalesce(passed_at_ms, ${attempt.passedAtMs})` },
          setWhere: isBest,
        }),
    ]);
    return { isPassed, rightAnswers, corrections };
  },
});

function requireEveryAnswer(corrections: Marking["corrections"]): void {
  const blanks = corrections.flatMap(({ given }, i) => (given < 0 ? [`answer${i + 1}`] : []));
  if (blanks.length === 0) return;
  const fields = Object.fromEntries(blanks.map((key) => [key, EDUCATION.chooseAnswer]));
  throw new Refusal("invalid", EDUCATION.chooseAnswer, { fields });
}
