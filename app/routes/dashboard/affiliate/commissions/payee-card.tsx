import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { ProofFields } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";

type PayeeCardProps = { name: string | null; ibanEnding: string | null; asksCode: boolean };

export function PayeeCard({ name, ibanEnding, asksCode }: PayeeCardProps): ReactElement {
  const description = ibanEnding
    ? `Vos commissions sont virées sur le compte qui se termine par ${ibanEnding}.`
    : "Indiquez le compte sur lequel virer vos commissions.";
  return (
    <Card>
      <CardHeader title="Coordonnées de versement" description={description} />
      <CardBody>
        <Form name="payee" className="grid max-w-3xl gap-4 sm:grid-cols-2">
          <Field
            name="payee_name"
            label="Titulaire du compte"
            autoComplete="name"
            defaultValue={name ?? ""}
            required
          />
          <Field name="iban" label="IBAN" autoComplete="off" required />
          <ProofFields asksCode={asksCode} />
          <Submit variant="secondary" className="col-span-full justify-self-start">
            Enregistrer
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
