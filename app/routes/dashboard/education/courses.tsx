import { Link, useLoaderData } from "@remix-run/react";
import { Circle, CircleCheck, GraduationCap } from "lucide-react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { type CourseLine, type LessonLine, listCourses } from "~/services/education/list.server";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";

export const meta = pageMeta({ title: "Formations", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => listCourses(ctx, {}));

export default function CoursesPage(): ReactElement {
  const courses = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Formations"
        description="Des leçons de quelques minutes, chacune suivie d'un quiz corrigé. Votre progression est enregistrée."
      />
      {courses.length === 0 && (
        <Card>
          <EmptyState icon={GraduationCap} title="Aucune formation publiée">
            Revenez plus tard : votre progression est gardée.
          </EmptyState>
        </Card>
      )}
      <div className="grid gap-6 lg:grid-cols-2">
        {courses.map((course) => (
          <CourseCard key={course.id} {...course} />
        ))}
      </div>
    </>
  );
}

function CourseCard({ id, title, summary, lessons }: CourseLine): ReactElement {
  const passed = lessons.filter(({ isPassed }) => isPassed).length;
  const next = lessons.find(({ isPassed }) => !isPassed);
  return (
    <Card className="flex flex-col">
      <CardHeader title={title} description={summary} />
      <ol className="flex-1 py-2">
        {lessons.map((lesson) => (
          <LessonLink key={lesson.id} to={`${id}/${lesson.id}`} {...lesson} />
        ))}
      </ol>
      <div className="flex min-h-14 items-center justify-between gap-4 border-t px-4 text-muted text-sm sm:px-5">
        Leçons validées : {passed} sur {lessons.length}
        {next ? (
          <ButtonLink to={`${id}/${next.id}`} size="sm" variant={passed ? "primary" : "secondary"}>
            {passed ? "Reprendre" : "Commencer"}
            <span className="sr-only"> : {title}</span>
          </ButtonLink>
        ) : (
          <Badge tone="success">Terminée</Badge>
        )}
      </div>
    </Card>
  );
}

function LessonLink({ to, title, isPassed, best }: LessonLine & { to: string }): ReactElement {
  return (
    <li>
      <Link
        to={to}
        className="flex items-center gap-3 px-4 py-2.5 text-sm hover:bg-raised/50 sm:px-5"
      >
        {isPassed ? (
          <CircleCheck aria-label="Validée" className="size-4 shrink-0 text-accent" />
        ) : (
          <Circle className="size-4 shrink-0 text-faint" />
        )}
        <span className="min-w-0 flex-1">{title}</span>
        {best && best.questionCount > 0 && (
          <span className="text-faint text-xs tabular-nums">
            Quiz : {best.rightAnswers}/{best.questionCount}
          </span>
        )}
      </Link>
    </li>
  );
}
