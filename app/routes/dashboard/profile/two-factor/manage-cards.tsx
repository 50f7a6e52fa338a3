import type { ReactElement } from "react";
import { formatDate, plural } from "~/copy/format";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { ProofFields } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { useTimeZone } from "../../../root-data";

const FEW_CODES = 3;

export function ManageCards({
  enabledAtMs,
  codesLeft,
}: {
  enabledAtMs: number;
  codesLeft: number;
}): ReactElement {
  return (
    <>
      <Notice
        tone={codesLeft > FEW_CODES ? "success" : "warning"}
        title={`Activée depuis le ${formatDate(enabledAtMs, useTimeZone())}`}
      >
        Il vous reste {plural(codesLeft, "code")} de secours.
      </Notice>
      <Card>
        <CardHeader
          title="Renouveler les codes de secours"
          description="Les anciens cessent de fonctionner."
        />
        <CardBody>
          <Form name="renew-recovery-codes" className="grid gap-4 sm:grid-cols-2">
            <ProofFields asksCode />
            <Submit variant="secondary" className="col-span-full justify-self-start">
              Renouveler
            </Submit>
          </Form>
        </CardBody>
      </Card>
      <Card>
        <CardHeader
          title="Désactiver"
          description="Pour changer de téléphone, désactivez-la, puis activez-la de nouveau."
        />
        <CardBody>
          <Form name="disable-two-factor" className="grid gap-4 sm:grid-cols-2">
            <ProofFields asksCode />
            <Submit variant="danger" className="col-span-full justify-self-start">
              Désactiver
            </Submit>
          </Form>
        </CardBody>
      </Card>
    </>
  );
}
