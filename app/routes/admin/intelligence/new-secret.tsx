import { type ReactElement, useEffect } from "react";
import type { IssuedSource } from "~/services/webhooks/manage-sources.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { CurlExample } from "./examples";

const CARD_ID = "nouveau-secret";
const TRADINGVIEW_HINT =
  "Collez-la dans le champ « URL du webhook » de votre alerte. Elle contient le secret.";

export function NewSecret({ name, url, secret }: IssuedSource): ReactElement {
  // The form that asked for it is far down the page, and this will not be shown again.
  useEffect(() => document.getElementById(CARD_ID)?.focus(), []);
  return (
    <Card id={CARD_ID} tabIndex={-1} role="status" className="border-accent/50">
      <CardHeader
        title={`« ${name} » est prête`}
        description="Copiez son secret maintenant : il n'est pas enregistré et ne sera plus affiché."
      />
      <CardBody className="space-y-4">
        <CopyField
          name="webhook_url"
          label="Adresse"
          value={url}
          hint={secret ? undefined : TRADINGVIEW_HINT}
        />
        {secret && <CopyField name="webhook_secret" label="Secret de signature" value={secret} />}
        <p className="text-muted text-sm">Cet essai publie un message visible des membres :</p>
        <CurlExample url={url} secret={secret} />
      </CardBody>
    </Card>
  );
}
