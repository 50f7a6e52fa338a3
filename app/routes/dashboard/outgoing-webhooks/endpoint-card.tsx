import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import type { EndpointView } from "~/services/outgoing-webhooks/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { ActionButton } from "~/ui/forms/action-button";
import { Field } from "~/ui/forms/fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { PlansLink } from "~/ui/plans-link";
import { useTimeZone } from "../../root-data";

type Props = Pick<EndpointView, "endpoint" | "obstacle"> & { title: string; description: string };

export function EndpointCard({ endpoint, obstacle, title, description }: Props): ReactElement {
  return (
    <Card>
      <CardHeader title={title} description={description} />
      <CardBody className="space-y-4">
        {obstacle && (
          <Notice tone="warning">
            {obstacle.message} {obstacle.needsPlan && <PlansLink />}
          </Notice>
        )}
        {endpoint ? <Connected {...endpoint} /> : !obstacle && <AddressForm />}
      </CardBody>
    </Card>
  );
}

function AddressForm(): ReactElement {
  return (
    <Form name="connect-webhook" className="max-w-xl space-y-4">
      <Field
        name="url"
        type="url"
        label="Adresse de votre serveur"
        hint="En https, sur un nom de domaine public. Les redirections ne sont pas suivies."
        autoComplete="off"
        required
      />
      <Submit>Enregistrer l'adresse</Submit>
    </Form>
  );
}

function Connected({ host, secretSetAtMs }: NonNullable<Props["endpoint"]>): ReactElement {
  const first = useFormResult<string>("connect-webhook")?.payload;
  const rotated = useFormResult<string>("rotate-webhook-secret")?.payload;
  const secret = first ?? rotated;
  const overlap = rotated ? " L'ancien secret signe aussi vos messages pendant 24 heures." : "";
  return (
    <>
      <div className="text-sm">
        <p className="wrap-anywhere font-medium font-mono">https://{host}/…</p>
        <p className="mt-1 text-muted">
          Secret créé le {formatDateTime(secretSetAtMs, useTimeZone())}.
        </p>
      </div>
      {secret && (
        <div role="status" className="max-w-xl">
          <CopyField
            name="webhook_secret"
            label="Secret de signature"
            value={secret}
            hint={`Copiez-le maintenant : il ne sera plus affiché.${overlap}`}
          />
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        <ActionButton name="test-webhook">Envoyer un essai</ActionButton>
        <Form name="rotate-webhook-secret" feedback="toast">
          <Submit variant="secondary" size="sm">
            Renouveler le secret
          </Submit>
        </Form>
        <ActionButton name="remove-webhook" variant="danger">
          Retirer l'adresse
        </ActionButton>
      </div>
    </>
  );
}
