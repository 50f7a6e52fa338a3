import { useNavigation } from "@remix-run/react";
import type { ReactElement } from "react";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { SUGGESTIONS } from "~/copy/agent/suggestions";
import type { Specialist } from "~/domain/agent/specialists";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import type { Asking } from "./ask-form";

export function Starters({ specialists }: { specialists: Specialist[] }): ReactElement {
  return (
    <Form name="ask-suggestion" className="grid gap-4 sm:grid-cols-2">
      {specialists.map((specialist) => (
        <Card key={specialist}>
          <CardHeader
            title={SPECIALIST_TEXT[specialist].name}
            description={SPECIALIST_TEXT[specialist].field}
          />
          <CardBody>
            <Questions questions={SUGGESTIONS[specialist]} />
          </CardBody>
        </Card>
      ))}
    </Form>
  );
}

export function FollowUps(props: Asking & { questions: string[] }): ReactElement | null {
  const { conversationId = "", specialist, questions } = props;
  if (questions.length === 0) return null;
  const hidden = { conversation_id: conversationId, specialist: specialist ?? "" };
  return (
    <Form name="ask-suggestion" hidden={hidden}>
      <Questions questions={questions} />
    </Form>
  );
}

function Questions({ questions }: { questions: readonly string[] }): ReactElement {
  const isBusy = useNavigation().state === "submitting";
  return (
    <div className="flex flex-wrap gap-2">
      {questions.map((question) => (
        <button
          key={question}
          type="submit"
          name="question"
          value={question}
          disabled={isBusy}
          className="rounded-lg border border-line-strong px-3 py-1.5 text-left text-sm transition-colors hover:bg-raised disabled:opacity-50"
        >
          {question}
        </button>
      ))}
    </div>
  );
}
