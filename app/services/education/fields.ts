import * as z from "zod";
import { EDUCATION } from "~/copy/education";
import { FIELDS } from "~/copy/errors";
import { lineField } from "../fields";

export const courseKey = z.object({ courseId: z.string(EDUCATION.unknownCourse) });
export const lessonKey = courseKey.extend({ lessonId: z.string(EDUCATION.unknownLesson) });

export const titleField = lineField(100).min(1, FIELDS.required);
export const summaryField = lineField(300).min(1, FIELDS.required);
export const directionField = z.enum(["up", "down"], FIELDS.unknownChoice);
