import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

type Names = Record<"firstName" | "lastName" | "displayName", string>;

export function NamesCard({ firstName, lastName, displayName }: Names): ReactElement {
  return (
    <Card>
      <CardHeader title="Identité" />
      <CardBody>
        <Form name="profile" feedback="toast" className="grid gap-4 sm:grid-cols-2">
          <Field
            name="first_name"
            label="Prénom"
            autoComplete="given-name"
            defaultValue={firstName}
          />
          <Field name="last_name" label="Nom" autoComplete="family-name" defaultValue={lastName} />
          <Field
            name="display_name"
            label="Nom affiché"
            autoComplete="nickname"
            defaultValue={displayName}
          />
          <Submit className="col-span-full justify-self-start">Enregistrer</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
