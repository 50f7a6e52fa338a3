import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Confirm } from "~/ui/forms/confirm";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { MoveButtons } from "./move-buttons";

type LessonListProps = { lessons: { id: string; title: string; questionCount: number }[] };

export function LessonList({ lessons }: LessonListProps): ReactElement {
  return (
    <Card>
      <CardHeader title="Leçons" />
      <ol>
        {lessons.map(({ id, title, questionCount }, i) => (
          <li key={id} className="flex items-start gap-3 border-b px-4 py-3 text-sm sm:px-5">
            <div className="min-w-0 flex-1">
              <TextLink to={id}>{title}</TextLink>
              <span className="text-faint"> · {plural(questionCount, "question")}</span>
              <Confirm label="Retirer" name="remove-lesson" fields={{ lesson_id: id }}>
                Son texte et son quiz quitteront le brouillon.
              </Confirm>
            </div>
            <MoveButtons
              name="move-lesson"
              title={title}
              fields={{ lesson_id: id }}
              isFirst={i === 0}
              isLast={i === lessons.length - 1}
            />
          </li>
        ))}
      </ol>
      <CardBody>
        <Form name="add-lesson">
          <Field name="title" label="Titre d'une nouvelle leçon" required />
          <Submit variant="secondary">Ajouter la leçon</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
