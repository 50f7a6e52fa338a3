import { useLoaderData, useParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { LESSON_CHARTS } from "~/domain/education/charts";
import { COURSE_LIMITS, type Question } from "~/domain/education/course";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readLessonDraft } from "~/services/education/authoring/read.server";
import { saveLesson } from "~/services/education/authoring/save-lesson.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Correction } from "~/ui/lessons/correction";
import { LessonText } from "~/ui/lessons/lesson-text";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";

const SYNTAX = `Markdown : ## titre, **gras**, listes, tableaux, liens. Un paragraphe [graphique: rsi] trace un graphique du bitcoin, parmi : ${LESSON_CHARTS.join(", ")}.`;

export const meta = pageMeta({ title: "Leçon", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, params }) =>
  readLessonDraft.fromText(ctx, params),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "save-lesson"({ submit, params, cookies, url }) {
    await submit(saveLesson, params);
    return redirectWithToast(cookies, url.pathname, "Brouillon enregistré");
  },
});

export default function LessonEditor(): ReactElement {
  const { courseTitle, lesson, version, preview } = useLoaderData<typeof loader>();
  const slots = Math.min(lesson.quiz.length + 1, COURSE_LIMITS.questions);
  const ranks = Array.from({ length: slots }, (_, i) => i + 1);
  return (
    <>
      <PageHeader
        back={{ to: `/admin/education/${useParams().courseId}`, label: courseTitle }}
        title={lesson.title}
        description="Enregistrez pour mettre l'aperçu à jour et ajouter une question. Publiez ensuite depuis la page de la formation."
      />
      <div className="grid items-start gap-6 xl:grid-cols-2">
        <Card>
          <CardHeader title="Brouillon" />
          <CardBody>
            <Form key={version} name="save-lesson" hidden={{ version }}>
              <Field name="title" label="Titre" defaultValue={lesson.title} required />
              <TextareaField
                name="body"
                label="Texte"
                rows={22}
                hint={SYNTAX}
                defaultValue={lesson.body}
              />
              {ranks.map((rank) => (
                <QuestionFields key={rank} rank={rank} question={lesson.quiz[rank - 1]} />
              ))}
              <Submit>Enregistrer et prévisualiser</Submit>
            </Form>
          </CardBody>
        </Card>
        <Card>
          <CardHeader title="Aperçu" description="Le dernier brouillon enregistré, quiz corrigé." />
          <CardBody className="space-y-8">
            <LessonText {...preview} />
            <ol className="space-y-5">
              {lesson.quiz.map((question) => (
                <Correction key={question.prompt} {...question} />
              ))}
            </ol>
          </CardBody>
        </Card>
      </div>
    </>
  );
}

type QuestionFieldsProps = { rank: number; question: Question | undefined };

function QuestionFields({ rank, question }: QuestionFieldsProps): ReactElement {
  return (
    <fieldset className="min-w-0 space-y-3 rounded-xl border p-4">
      <legend className="px-1 font-medium text-sm">
        Question {rank}{" "}
        <span className="font-normal text-faint">
          {question ? "(videz ses champs pour la retirer)" : "(facultative)"}
        </span>
      </legend>
      <Field name={`prompt${rank}`} label="Énoncé" defaultValue={question?.prompt} />
      <TextareaField
        name={`choices${rank}`}
        label="Réponses, une par ligne"
        rows={3}
        defaultValue={question?.choices.join("\n")}
      />
      <Field
        name={`answer${rank}`}
        label="Numéro de la bonne réponse"
        inputMode="numeric"
        defaultValue={question && question.answer + 1}
      />
      <TextareaField
        name={`explanation${rank}`}
        label="Explication"
        rows={2}
        defaultValue={question?.explanation}
      />
    </fieldset>
  );
}
