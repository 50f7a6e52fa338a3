import type { ReactElement } from "react";
import { questionMessage } from "~/copy/import-reasons";
import type { Question } from "~/domain/imports/reading";
import { Button } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";

export const DOUBTS = {
  dateOrder: {
    name: "date_order",
    label: "Ordre des dates",
    options: [
      { value: "day-first", label: "Le jour d'abord : 09/04 est le 9 avril" },
      { value: "month-first", label: "Le mois d'abord : 09/04 est le 4 septembre" },
    ],
  },
  decimalMark: {
    name: "decimal_mark",
    label: "Séparateur décimal",
    options: [
      { value: ",", label: "La virgule : 1,250 vaut un et quart" },
      { value: ".", label: "Le point : 1.250 vaut un et quart" },
    ],
  },
};

export function QuestionCard({
  question,
}: {
  question: Exclude<Question, { ask: "mapping" }>;
}): ReactElement {
  const { name, label, options } = DOUBTS[question.ask];
  return (
    <Card>
      <CardHeader title={label} description={questionMessage(question)} />
      <CardBody>
        <Form name="answer-question" className="grid gap-3 sm:grid-cols-2">
          {options.map(({ value, label }) => (
            <Button key={value} name={name} value={value} variant="secondary">
              {label}
            </Button>
          ))}
        </Form>
      </CardBody>
    </Card>
  );
}
