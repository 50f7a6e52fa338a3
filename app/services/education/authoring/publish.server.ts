import { EDUCATION } from "~/copy/education";
import { defineService } from "../../define.server";
import { ADMIN_ONLY } from "../../policy.server";
import { Refusal } from "../../refusal";
import { liveText } from "../catalogue.server";
import { courseKey } from "../fields";
import { revise } from "./revise.server";

export const publishCourse = defineService({
  policy: ADMIN_ONLY,
  input: courseKey,
  run: (ctx, { courseId }) =>
    revise(ctx, courseId, "course.published", ({ lessons }, row) => {
      if (lessons.length === 0) throw new Refusal("invalid", EDUCATION.noLesson);
      const empty = lessons.find(({ body }) => !body);
      if (empty) throw new Refusal("invalid", EDUCATION.emptyLesson(empty.title));
      return { isPublished: true, live: row.draft ?? row.live, draft: null };
    }),
});

export const withdrawCourse = defineService({
  policy: ADMIN_ONLY,
  input: courseKey,
  run: (ctx, { courseId }) =>
    revise(ctx, courseId, "course.withdrawn", () => ({ isPublished: false })),
});

export const discardChanges = defineService({
  policy: ADMIN_ONLY,
  input: courseKey,
  run: (ctx, { courseId }) =>
    revise(ctx, courseId, "course.edited", (_, row) => {
      if (!row.draft || !liveText(row)) throw new Refusal("conflict", EDUCATION.noDraft);
      return { draft: null };
    }),
});
