import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { ProofFields } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";

export function EraseCard({ asksCode }: { asksCode: boolean }): ReactElement {
  return (
    <Card className="border-danger/40">
      <CardHeader
        title="Effacer ce compte"
        description="Comme si le membre le supprimait : c'est immédiat et définitif, et son abonnement prend fin."
      />
      <CardBody>
        <Form name="erase-user" className="grid gap-4 sm:grid-cols-2">
          <Field name="address" label="Recopiez son adresse email" autoComplete="off" required />
          <ProofFields asksCode={asksCode} />
          <Submit variant="danger" className="col-span-full justify-self-start">
            Effacer définitivement
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
