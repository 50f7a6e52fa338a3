import { type MetaFunction, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { answerQuiz } from "~/services/education/answer-quiz.server";
import { readLesson } from "~/services/education/read-lesson.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody } from "~/ui/card";
import { LessonText } from "~/ui/lessons/lesson-text";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { Pager } from "~/ui/pager";
import { Quiz } from "./quiz";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, { title: args.data?.title ?? "Formations", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, params }) => readLesson.fromText(ctx, params));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  quiz: async ({ submit, params }) => ({ payload: await submit(answerQuiz, params) }),
});

export default function LessonPage(): ReactElement {
  const lesson = useLoaderData<typeof loader>();
  const { pathname } = useLocation();
  const beside = (id: string | null): string | null => id && pathname.replace(/[^/]+\/?$/, id);
  const place = `Leçon ${lesson.rank} sur ${lesson.lessonCount}`;
  return (
    <div key={pathname} className="mx-auto max-w-3xl space-y-6">
      <PageHeader
        back={{ to: "/dashboard/education", label: "Formations" }}
        title={lesson.title}
        description={`${lesson.courseTitle} · ${place}`}
        actions={lesson.isPassed && <Badge tone="success">Validée</Badge>}
      />
      <Card>
        <CardBody className="sm:p-8">
          <LessonText {...lesson.text} />
        </CardBody>
      </Card>
      <Card id="quiz">
        <Quiz questions={lesson.questions} version={lesson.quizVersion} />
        <Pager label="Leçons" previous={beside(lesson.previousId)} next={beside(lesson.nextId)}>
          {place}
        </Pager>
      </Card>
    </div>
  );
}
