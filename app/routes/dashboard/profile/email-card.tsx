import type { ReactElement } from "react";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { EmailField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { ProofFields } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";

interface EmailCardProps {
  email: string;
  pendingEmail: string | null;
  hasTwoFactors: boolean;
}

export function EmailCard({ email, pendingEmail, hasTwoFactors }: EmailCardProps): ReactElement {
  return (
    <Card>
      <CardHeader title="Adresse email" description={email} />
      <CardBody className="space-y-4">
        {pendingEmail ? (
          <>
            <Notice title={`${pendingEmail} attend sa validation`}>
              Ouvrez le lien envoyé à cette adresse. D'ici là, rien ne change.
            </Notice>
            <ActionButton name="cancel-email-change">Annuler la demande</ActionButton>
          </>
        ) : (
          <Form name="change-email" className="grid gap-4 sm:grid-cols-2">
            <EmailField name="new_email" label="Nouvelle adresse" autoComplete="off" />
            <ProofFields asksCode={hasTwoFactors} />
            <Submit variant="secondary" className="col-span-full justify-self-start">
              Changer d'adresse
            </Submit>
          </Form>
        )}
      </CardBody>
    </Card>
  );
}
