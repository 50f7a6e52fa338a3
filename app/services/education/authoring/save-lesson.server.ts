import * as z from "zod";
import { EDUCATION } from "~/copy/education";
import { FIELDS } from "~/copy/errors";
import { isLessonChart } from "~/domain/education/charts";
import { COURSE_LIMITS, type Question } from "~/domain/education/course";
import { chartsIn, parseMarkup } from "~/domain/education/markup";
import { defineService } from "../../define.server";
import { lineField, paragraphsField } from "../../fields";
import { ADMIN_ONLY } from "../../policy.server";
import { Refusal } from "../../refusal";
import { findLesson, versionOf } from "../catalogue.server";
import { lessonKey, titleField } from "../fields";
import { revise } from "./revise.server";

const MAX_BODY_LENGTH = 20_000;

const bodyField = paragraphsField(MAX_BODY_LENGTH)
  .min(1, FIELDS.required)
  .superRefine((body, { addIssue }) => {
    // A refinement runs even after `max` has failed.
    if (body.length > MAX_BODY_LENGTH) return;
    const markup = parseMarkup(body);
    if (!markup) return addIssue(EDUCATION.tooDeep);
    const unknown = chartsIn(markup).find((name) => !isLessonChart(name));
    if (unknown !== undefined) addIssue(EDUCATION.unknownChart(unknown));
  });

const questionFields = z.object({
  prompt: lineField(300).min(1, FIELDS.required),
  choices: paragraphsField(1500)
    .transform((text) => text.split("\n").flatMap((line) => line.trim() || []))
    .refine(
      (lines) =>
        lines.length >= 2 &&
        lines.length <= COURSE_LIMITS.choices &&
        new Set(lines).size === lines.length,
      EDUCATION.choiceCount,
    ),
  answer: z.string(FIELDS.required),
  explanation: lineField(600).min(1, FIELDS.required),
});

/** Question 1 is `prompt1`, `choices1`, `answer1` and `explanation1`. A blank one is dropped. */
export const saveLesson = defineService({
  policy: ADMIN_ONLY,
  input: lessonKey
    .extend({ title: titleField, body: bodyField, version: z.string(EDUCATION.editedMeanwhile) })
    .loose(),
  run(ctx, { courseId, lessonId, title, body, version, ...fields }) {
    const ranks = Array.from({ length: COURSE_LIMITS.questions }, (_, i) => i + 1);
    const saved = {
      id: lessonId,
      title,
      body,
      quiz: ranks.flatMap((n) => readQuestion(fields, n)),
    };
    return revise(ctx, courseId, "course.edited", (course) => {
      const old = findLesson(course, lessonId);
      if (versionOf(old) !== version) throw new Refusal("conflict", EDUCATION.editedMeanwhile);
      return {
        draft: { ...course, lessons: course.lessons.map((one) => (one === old ? saved : one)) },
      };
    });
  },
});

function readQuestion(fields: Record<string, unknown>, rank: number): Question[] {
  const typed = Object.keys(questionFields.shape).map((key) => [key, fields[`${key}${rank}`]]);
  if (typed.every(([, text]) => !String(text ?? "").trim())) return [];
  const { data, error } = questionFields.safeParse(Object.fromEntries(typed));
  if (error) {
    const problems = error.issues.map(({ path, message }) => [`${path.join()}${rank}`, message]);
    throw new Refusal("invalid", FIELDS.required, { fields: Object.fromEntries(problems) });
  }
  const answer = data.choices.findIndex((_, i) => String(i + 1) === data.answer.trim());
  if (answer >= 0) return [{ ...data, answer }];
  throw Refusal.ofField(`answer${rank}`, EDUCATION.answerNumber(data.choices.length));
}
