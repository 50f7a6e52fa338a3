import type { ReactElement } from "react";
import { CardBody } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

export function CodeForms(): ReactElement {
  return (
    <CardBody className="grid gap-x-8 gap-y-6 border-t lg:grid-cols-2">
      <Form name="create-campaign">
        <Field
          name="campaign"
          label="Nouvelle campagne"
          hint="Un lien à part, par exemple « YouTube » ou « Newsletter ». Vous seul voyez ce nom."
          autoComplete="off"
          required
        />
        <Submit variant="secondary">Créer la campagne</Submit>
      </Form>
      <Form name="choose-code">
        <Field
          name="code"
          label="Choisir votre code"
          hint="Lettres, chiffres et tirets. Vos anciens liens continuent de fonctionner."
          autoComplete="off"
          required
        />
        <Submit variant="secondary">Enregistrer le code</Submit>
      </Form>
    </CardBody>
  );
}
