import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { passMark, type Question } from "~/domain/education/course";
import type { Marking } from "~/services/education/answer-quiz.server";
import { ButtonLink } from "~/ui/button";
import { CardBody, CardHeader } from "~/ui/card";
import { ChoiceCard } from "~/ui/controls/choice-card";
import { Form, useFormResult } from "~/ui/forms/form";
import { useField } from "~/ui/forms/form-context";
import { Submit } from "~/ui/forms/submit";
import { Correction } from "~/ui/lessons/correction";
import { Notice } from "~/ui/notice";

type Asked = Pick<Question, "prompt" | "choices">;

export function Quiz({
  questions,
  version,
}: {
  questions: Asked[];
  version: string;
}): ReactElement {
  const marking = useFormResult<Marking>("quiz")?.payload;
  const { pathname } = useLocation();
  const needed = plural(passMark(questions.length), "bonne réponse", "bonnes réponses");
  return (
    <>
      {questions.length > 0 && (
        <CardHeader title="Quiz" description={`Il faut ${needed} pour valider la leçon.`} />
      )}
      <CardBody>
        {marking ? (
          <Result questions={questions} {...marking} />
        ) : (
          <Form name="quiz" action={`${pathname}#quiz`} hidden={{ version }} className="space-y-6">
            {questions.map((question, i) => (
              <Choices key={question.prompt} name={`answer${i + 1}`} {...question} />
            ))}
            <Submit>{questions.length > 0 ? "Corriger mes réponses" : "Marquer comme lue"}</Submit>
          </Form>
        )}
      </CardBody>
    </>
  );
}

function Choices({ name, prompt, choices }: Asked & { name: string }): ReactElement {
  const { control, error, typed } = useField(name, false);
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium text-sm">{prompt}</legend>
      {choices.map((choice, i) => (
        <ChoiceCard
          key={choice}
          {...control}
          id={`${control.id}-${i}`}
          type="radio"
          value={i}
          label={choice}
          defaultChecked={typed === String(i)}
          className="py-3"
        />
      ))}
      {error && (
        <p id={`${control.id}-error`} className="text-danger text-sm">
          {error}
        </p>
      )}
    </fieldset>
  );
}

function Result(props: Marking & { questions: Asked[] }): ReactElement {
  const { questions, corrections, rightAnswers, isPassed } = props;
  if (questions.length === 0) return <Notice tone="success" title="Leçon validée" />;
  return (
    <div className="space-y-5">
      <Notice
        tone={isPassed ? "success" : "warning"}
        title={isPassed ? "Leçon validée" : "Pas encore"}
      >
        {plural(rightAnswers, "bonne réponse", "bonnes réponses")} sur {questions.length}.
      </Notice>
      <ol className="space-y-5">
        {questions.map((question, i) => {
          const correction = corrections[i];
          return correction && <Correction key={question.prompt} {...question} {...correction} />;
        })}
      </ol>
      <ButtonLink to="?reprise#quiz" variant="secondary">
        Refaire le quiz
      </ButtonLink>
    </div>
  );
}
