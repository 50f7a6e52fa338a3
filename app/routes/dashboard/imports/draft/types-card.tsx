import type { ReactElement } from "react";
import { KIND_NAMES } from "~/copy/ledger/entries";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

const MEANINGS = [
  { value: "ignore", label: "À ignorer" },
  ...Object.entries(KIND_NAMES).map(([value, label]) => ({ value, label })),
];

export function TypesCard({ words }: { words: string[] }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Types d'opération inconnus"
        description="Dites ce qu'ils signifient, et leurs lignes seront relues."
      />
      <CardBody className="grid gap-4 sm:grid-cols-2">
        {words.map((word) => (
          <Form key={word} name="map-type" hidden={{ word }} className="flex items-end gap-2">
            <SelectField
              name="meaning"
              label={`« ${word} »`}
              options={MEANINGS}
              className="min-w-0 flex-1"
            />
            <Submit variant="secondary" pendingLabel="Valider">
              Valider
            </Submit>
          </Form>
        ))}
      </CardBody>
    </Card>
  );
}
